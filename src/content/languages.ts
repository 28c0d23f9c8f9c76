export interface LanguageDef {
  /** In the language itself, as the settings show it. */
  name: string;
  /** The CSV that `gravehand texts` wrote, from the overrides file's folder. Korean and English need none. */
  file?: string;
  /** The language of the rows that are not translated. English, when left out. */
  fallback?: string;
}

/** Each id is a locale, such as `ja` or `zh_TW`. */
export const LANGUAGES: Record<string, LanguageDef> = {
  ko: { name: "한국어" },
  en: { name: "English" },
};

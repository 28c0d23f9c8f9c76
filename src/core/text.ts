import { DICTIONARIES } from "./translations";
import type { Dictionary } from "./translations";

/** An id of LANGUAGES. */
export type Language = string;

function localeOf(name: string): string {
  return name.trim().toLowerCase().replaceAll("_", "-");
}

/** Reads a locale, or a setting as a creator types it: "en", " KO " or "en-US". A region counts where one is offered. */
export function languageNamed(name: string, offered: readonly Language[]): Language | undefined {
  const locale = localeOf(name);
  const [code] = locale.split("-");
  return (
    offered.find((id) => localeOf(id) === locale) ??
    offered.find((id) => localeOf(id) === code) ??
    offered.find((id) => localeOf(id).startsWith(`${code}-`))
  );
}

/**
 * Words in Korean and English. `{name}` marks a place that `say` fills, and `{name?}` one that a language may leave out.
 * `{name|corpse|corpses}` is the first word when the value is 1, and the second otherwise.
 */
export type Text = Readonly<Record<"ko" | "en", string>>;

export type TextValues = Readonly<Record<string, string | number>>;

function filled(place: string, values: TextValues): string | number | undefined {
  if (place.endsWith("?")) return values[place.slice(0, -1)];
  if (!place.includes("|")) return values[place];
  const [name, one, many] = place.split("|");
  return `${values[name]}` === "1" ? one : many;
}

const dictionaries: Record<Language, Dictionary | undefined> = {};

function wordsOf(text: Text, language: Language): string {
  if (language === "ko") return text.ko;
  if (language === "en") return text.en;
  const dictionary = (dictionaries[language] ??= DICTIONARIES[language]?.());
  return dictionary?.[`${text.en}\n${text.ko}`] ?? dictionary?.[text.en] ?? text.en;
}

/** Fills the places in one pass, so a value that itself holds braces stays text. */
export function say(text: Text, language: Language, values?: TextValues): string {
  const template = wordsOf(text, language);
  if (values === undefined) return template;
  let said = "";
  let from = 0;
  for (;;) {
    const open = template.indexOf("{", from);
    const close = open < 0 ? -1 : template.indexOf("}", open);
    if (close < 0) return said + template.slice(from);
    const value = filled(template.slice(open + 1, close), values) ?? template.slice(open, close + 1);
    said += `${template.slice(from, open)}${value}`;
    from = close + 1;
  }
}

/** The names in a setting such as "strike, bash". */
export function namesIn(list: string): string[] {
  return list
    .split(",")
    .map((name) => name.trim())
    .filter((name) => name !== "");
}

/** 15420 becomes "15,420". */
export function withThousands(amount: number): string {
  const digits = `${Math.floor(Math.abs(amount))}`;
  let grouped = "";
  let end = digits.length;
  for (; end > 3; end -= 3) grouped = `,${digits.slice(end - 3, end)}${grouped}`;
  return `${amount <= -1 ? "-" : ""}${digits.slice(0, end)}${grouped}`;
}

/** 135 seconds become "2:15". */
export function asClock(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
}

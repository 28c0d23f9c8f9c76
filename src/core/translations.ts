/** The words of one language, by a text's English. Where two texts share their English, by `${en}\n${ko}`. */
export type Dictionary = Readonly<Record<string, string>>;

/** A creator's own languages. The build fills this in from their CSV files. */
export const DICTIONARIES: Readonly<Record<string, (() => Dictionary) | undefined>> = {};

function placesOf(words: string): string {
  return [...new Set(words.match(/\{\w+\}/g))].sort().join(" ");
}

/** Every `{ko, en}` below a value must have both languages, with the same places to fill. */
export function translationProblems(value: unknown, path: string): string[] {
  if (typeof value !== "object" || value === null) return [];
  const { ko, en } = value as Record<string, unknown>;
  if (typeof ko !== "string" && typeof en !== "string") {
    return Object.entries(value).flatMap(([key, inner]) => translationProblems(inner, `${path}.${key}`));
  }
  if (typeof ko !== "string" || ko.trim() === "") return [`${path} has no Korean text. Add "ko".`];
  if (typeof en !== "string" || en.trim() === "") return [`${path} has no English text. Add "en".`];
  if (placesOf(ko) === placesOf(en)) return [];
  return [`${path} fills [${placesOf(ko)}] in Korean but [${placesOf(en)}] in English. Use the same places.`];
}

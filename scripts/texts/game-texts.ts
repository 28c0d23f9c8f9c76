import type { Text } from "../../src/core/text";
import { isRecord } from "../../lib/workspace/json/read";

/** One text to translate. Several places may hold the same words, and the first names the row. */
export interface GameText extends Text {
  keys: string[];
}

function* textsBelow(value: unknown, key: string): Generator<[string, Text]> {
  if (isRecord(value) && typeof value.ko === "string" && typeof value.en === "string")
    yield [key, { ko: value.ko, en: value.en }];
  else if (typeof value === "object" && value !== null)
    for (const [name, inner] of Object.entries(value)) yield* textsBelow(inner, `${key}.${name}`);
}

/** As `say` looks a text up. */
export function fullKey({ ko, en }: Text): string {
  return `${en}\n${ko}`;
}

/** Every text of the tables, once. */
export function gameTexts(tables: Record<string, unknown>): GameText[] {
  const texts = new Map<string, GameText>();
  for (const name of Object.keys(tables).sort()) {
    for (const [key, text] of textsBelow(tables[name], name)) {
      if (!texts.has(fullKey(text))) texts.set(fullKey(text), { ...text, keys: [] });
      texts.get(fullKey(text))!.keys.push(key);
    }
  }
  return [...texts.values()];
}

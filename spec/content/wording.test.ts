import { expect, it } from "vitest";
import { filesBelow } from "../../lib/list-files";
import { inPackage } from "../../lib/package-root";
import type { Text } from "../../src/core/text";

function textsIn(value: unknown): Text[] {
  if (typeof value !== "object" || value === null) return [];
  return "ko" in value && typeof value.ko === "string"
    ? [value as Text]
    : Object.values(value).flatMap(textsIn);
}

const modules = await Promise.all(filesBelow(inPackage("src/content"), /\.ts$/).map((file) => import(file)));
const texts = modules.flatMap(textsIn);

it("gives every English count a singular", () => {
  const countThenPlural =
    /\{(?!name|foe|ward|rarity|killer)\w+\??\} (?:(?:more|fewer|necro|card) )*([a-z]{2,}s)\b/g;
  const notPlurals = "less has boss becomes changes blows refines aims walks holds".split(" ");
  const lacksSingular = (words: string) =>
    [...words.matchAll(countThenPlural)].some(([, word]) => !notPlurals.includes(word));
  expect(texts.length).toBeGreaterThan(500);
  expect(texts.map(({ en }) => en).filter(lacksSingular)).toEqual([]);
});

it("says HP and 시체 in Korean, but for the labels that the design gives", () => {
  const others = texts.map(({ ko }) => ko).filter((words) => /체력|(?<!\{)\bcorpse/i.test(words));
  expect([...new Set(others)].sort()).toEqual([
    "Corpse {count}/{most}",
    "Corpse 수용량 +{corpseCapacity?}",
    "Corpse: {count}",
    "체력 +{maxHp?}",
  ]);
});

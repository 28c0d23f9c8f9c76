import { expect } from "vitest";

const METHOD = /^\t(?:method|handler) [^]*?^\tend\r?$/gm;

function lineCount(text: string) {
  return text.split("\n").length;
}

/** Holds the texts of a bundled build to the sizes of real worlds, with Windows' line ends. */
export function expectRealWorldSizes(texts: string[]) {
  const methods = texts.flatMap((text) => text.match(METHOD) ?? []);
  const anyHints = texts.join("").match(/---@type any/g) ?? [];
  expect(texts.filter((text) => /^@Logic/m.test(text)).length).toBeLessThanOrEqual(60);
  expect(Math.max(...texts.map((text) => Buffer.byteLength(text) + lineCount(text)))).toBeLessThan(150_000);
  expect(methods.length).toBeGreaterThan(0);
  expect(methods.filter((text) => lineCount(text) > 650).map((text) => text.slice(0, 100))).toEqual([]);
  expect(anyHints.length / lineCount(texts.join(""))).toBeLessThanOrEqual(0.05);
}

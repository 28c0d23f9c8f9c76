import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseRichText } from "../../../lib/preview/page/draw/rich-text";
import { layOutText } from "../../../lib/preview/page/draw/text-layout";
import { BLANK_NODE } from "../../../lib/preview/page/scene";

/** Every glyph is a square. */
const layOut = (label: object) =>
  layOutText({ ...BLANK_NODE, width: 100, height: 100, ...label }, (_glyph, fontSize) => fontSize);
const linesOf = (label: object) => layOut(label).runs.map((run) => run.text);

describe("rich text", () => {
  it("colours nested spans", () => {
    expect(parseRichText("a<color=#ff0000>b<color=blue>c</color>d</color>e")).toEqual([
      { text: "a" },
      { text: "b", color: "#ff0000" },
      { text: "c", color: "blue" },
      { text: "d", color: "#ff0000" },
      { text: "e" },
    ]);
  });

  it.each(["<b>bold</b>", "<img src=x>", "<color=url(x)>a</color>", "</color>", "1 < 2"])(
    "leaves %s as typed",
    (text) => {
      expect(parseRichText(text)).toEqual([{ text }]);
    },
  );

  it("leaves colour tags as typed when rich text is off", () => {
    expect(linesOf({ text: "<color=red>a", richText: false, width: 999 })).toEqual(["<color=red>a"]);
  });
});

describe("a label", () => {
  it("breaks at spaces and line ends, and inside a word only when it must", () => {
    expect(linesOf({ text: "피해를 6 줍니다\r\nabcdefg" })).toEqual(["피해를 6", "줍니다", "abcde", "fg"]);
  });

  it("is aligned inside its padding", () => {
    expect(layOut({ text: "ab", alignX: 1, alignY: 0, paddingRight: 10, paddingTop: 5 }).runs).toEqual([
      { text: "ab", x: 50, y: 17 },
    ]);
  });

  it.each([
    ["spill", ["aaaaa", "bbbbb"]],
    ["cut", ["aaaaa"]],
    ["ellipsis", ["aaaa…"]],
  ])("that is too tall reports it, and can %s", (overflow, lines) => {
    const label = { text: "aaaaa bbbbb", height: 30, overflow };
    expect(layOut(label).overflows).toBe(true);
    expect(linesOf(label)).toEqual(lines);
  });

  it("shrinks to the largest size that fits", () => {
    expect(layOut({ text: "abcdefghij", height: 20, fontSize: 40, minFontSize: 5 })).toMatchObject({
      fontSize: 10,
      overflows: false,
    });
  });

  it("loses no glyph and keeps each line inside its width", () => {
    const texts = fc.string({ unit: fc.constantFrom(..."ab 가\n"), maxLength: 60 });
    fc.assert(
      fc.property(texts, fc.integer({ min: 20, max: 300 }), (text, width) => {
        const lines = linesOf({ text, width });
        expect(lines.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
        for (const line of lines) expect(line.length * 20).toBeLessThanOrEqual(width);
      }),
      { seed: 1 },
    );
  });
});

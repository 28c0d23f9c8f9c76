import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { JsonDocument } from "../../../lib/workspace/json/document";
import { JsonError, MAX_BYTES, parseJson, readJsonFile } from "../../../lib/workspace/json/read";
import { float, spellFloat, writeJson } from "../../../lib/workspace/json/write";
import { temporaryFolder, writeFiles } from "../../support/workspace";
import { REAL, realFiles } from "./support";

const SEEDED = { seed: 20260606, numRuns: 1500 };

describe("reading JSON", () => {
  it.each([
    ["", "1:1: Expected a value, found the end of the file"],
    ['{\r\n  "a": 1,\r\n}', "3:1: JSON allows no comma after the last item"],
    ["{a: 1}", "1:2: Expected a key in double quotes"],
    ["[1 // one\n]", "1:4: JSON allows no comments"],
    ['\uFEFF{"a" 1}', '1:6: Expected ":", found "1"'],
    ['{\n  "이름": "타격\n}', "2:12: Expected the closing quote"],
    ['["C:\\Users"]', "1:5: This is not a JSON escape"],
    ["[1\n 2]", '2:2: Expected "," or "]"'],
    ["[01]", '1:3: Expected "," or "]"'],
    ["{} {}", "1:4: Expected the end of the file"],
    ["[\n<<<<<<< HEAD\n1]", "2:1: A merge conflict marker"],
  ])("gives the line, column and cause for %j", (text, message) => {
    expect(() => parseJson(text, "a.ui")).toThrow(`a.ui:${message}`);
  });

  it("reads 200 levels and refuses the next, however many follow", () => {
    expect(parseJson("[".repeat(200) + "]".repeat(200), "a.ui")).toHaveLength(1);
    expect(() => parseJson("[".repeat(1_000_000), "a.ui")).toThrow("a.ui:1:201: Nested over 200 levels");
  });

  it("refuses a file over 64 MB from its size alone", () => {
    const folder = temporaryFolder();
    writeFiles(folder, { "big.ui": "{}" });
    truncateSync(join(folder, "big.ui"), MAX_BYTES + 1);
    expect(() => readJsonFile(join(folder, "big.ui"))).toThrow("over the limit of 64 MB");
  });

  it("says where a file stops being UTF-8", () => {
    const ansi = Buffer.from('{\n"a": "\xc5\xb8\xb0\xdd"}', "latin1");
    expect(() => new JsonDocument(ansi, "a.ui")).toThrow(/^a\.ui:2:\d: This text is not UTF-8/);
  });

  it("agrees with JSON.parse on damaged text, or gives a position", () => {
    const junk = fc.string({ unit: fc.constantFrom(...'{}[]",:\\u0-+.eE \n\t\0한tn'), maxLength: 3 });
    fc.assert(
      fc.property(fc.json(), fc.nat(), fc.nat(3), junk, (json, place, cut, inserted) => {
        const at = place % (json.length + 1);
        const text = json.slice(0, at) + inserted + json.slice(at + cut);
        let expected;
        try {
          expected = JSON.parse(text);
        } catch {
          expect(() => parseJson(text, "a.ui")).toThrow(JsonError);
          return;
        }
        expect(parseJson(text, "a.ui")).toEqual(expected);
      }),
      SEEDED,
    );
  });

  it("gives back any bytes that it accepts", () => {
    const bom = (json: string) => Buffer.from(`\uFEFF${json}\r\n`, "utf16le");
    const saved = fc
      .json()
      .chain((json) =>
        fc.constantFrom(Buffer.from(json), Buffer.from(`\uFEFF${json}`), bom(json), bom(json).swap16()),
      );
    fc.assert(
      fc.property(
        fc.oneof(
          saved,
          fc.uint8Array().map((bytes) => Buffer.from(bytes)),
        ),
        (bytes) => {
          try {
            return new JsonDocument(bytes, "a.ui").rewrite([]).equals(bytes);
          } catch (error) {
            return error instanceof JsonError && error.line >= 1 && error.column >= 1;
          }
        },
      ),
      SEEDED,
    );
  });
});

describe("writing JSON", () => {
  it.each([
    [1, "1.0"],
    [-0, "0.0"],
    [-400, "-400.0"],
    [0.55, "0.55"],
    [115 / 255, "0.4509804"],
    [178 / 255, "0.698039234"],
    [0.0001, "0.0001"],
    [2 ** -18, "3.81469727E-06"],
    [1e10, "1E+10"],
  ])("spells the float %d as %s", (value, text) => expect(spellFloat(value)).toBe(text));

  it("spells every float so that it reads back the same", () => {
    const finite = fc.float({ noNaN: true, noDefaultInfinity: true });
    fc.assert(
      fc.property(finite, (value) => Math.fround(JSON.parse(spellFloat(value))) === value),
      SEEDED,
    );
  });

  it("lays a file out as Maker does: CRLF, two spaces, raw Korean, no final newline", () => {
    expect(writeJson({ a: [float(1), 1], b: {}, c: undefined, d: "타격\n" })).toBe(
      '{\r\n  "a": [\r\n    1.0,\r\n    1\r\n  ],\r\n  "b": {},\r\n  "d": "타격\\n"\r\n}',
    );
  });
});

describe.skipIf(!REAL)("real Maker files", () => {
  it.each(realFiles(/\.(ui|map|model|config)$|config$/))(
    "reads and rewrites %s to the same bytes",
    (file) => {
      const stored = readFileSync(file, "utf8");
      for (const text of stored.length > 1e6
        ? [stored]
        : [stored, `\uFEFF${stored.replaceAll("\n", "\r\n")}`]) {
        const document = new JsonDocument(Buffer.from(text), file);
        const printed = writeJson(document.spelled(document.root), document.spacingAt(document.root).spacing);
        expect(document.rewrite([{ ...document.root, text: printed }]).equals(Buffer.from(text))).toBe(true);
      }
    },
  );
});

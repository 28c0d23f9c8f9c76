import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readPatch } from "../../scripts/game/overrides";
import { gameTexts } from "../../scripts/texts/game-texts";
import { readSheet, writeSheet } from "../../scripts/texts/sheet";
import { readTranslation } from "../../scripts/texts/translation";
import { languageNamed } from "../../src/core/text";
import { gravehand } from "../support/command";
import { temporaryFolder, writeFiles } from "../support/workspace";

const TEXTS = gameTexts({
  T: {
    gain: { ko: "시체 +{amount}", en: "+{amount} {amount|corpse|corpses}" },
    hello: { ko: "안녕, 친구", en: "Hello, friend" },
    list: [{ ko: "안녕, 친구", en: "Hello, friend" }],
  },
});
const HEADER = "key,ko,en,translation\n";

function fileWith(content, name = "ja.csv") {
  const folder = temporaryFolder();
  writeFiles(folder, { [name]: content });
  return join(folder, name);
}

const translated = (content) => [...readTranslation(fileWith(content), TEXTS).values()];
const patchOf = (overrides) => readPatch(fileWith(JSON.stringify(overrides), "overrides.json"));

describe("a translation's CSV", () => {
  const clean = `${HEADER}T.gain,,,'+{amount} 死体\nT.hello,"안녕, 친구",,"やあ,\n""友"""\n`;

  it.each([
    ["as it was written", clean],
    ["with a BOM and CRLF", `\uFEFF${clean.replaceAll("\n", "\r\n")}`],
    ["with stray spaces", clean.replace("'+{amount} 死体", " +{amount} 死体 ")],
    ["without the apostrophe", clean.replace("'+", "+")],
    [
      "with semicolons",
      'key;ko;en;translation\nT.gain;;;+{amount} 死体\nT.hello;안녕, 친구;;"やあ,\n""友"""',
    ],
    [
      "as Excel's Unicode text",
      Buffer.from('\uFEFFkey\ttranslation\nT.gain\t+{amount} 死体\nT.hello\t"やあ,\n""友"""', "utf16le"),
    ],
    [
      "under a title, with its columns moved and rows left empty",
      'My words\n\nTranslation ,note,Key\n+{amount} 死体,ok,T.gain \n,,\n"やあ,\n""友""",,T.list.0\n',
    ],
  ])("reads the same %s", (_, content) => {
    expect(translated(content)).toEqual(["+{amount} 死体", 'やあ,\n"友"']);
  });

  it.each([
    [`${HEADER}\nT.gain,,,死体 {amout}`, "row 3 (T.gain): The translation has lost {amount}."],
    [`${HEADER}T.gain,,,{amount|a|b}`, "row 2 (T.gain): The translation has lost {amount}."],
    [`${HEADER}T.hello,,,{name}`, "row 2 (T.hello): The game has nothing to put in {name} here."],
    [`${HEADER}T.hello,,,#NAME?`, "row 2 (T.hello): The spreadsheet took the translation for a formula"],
    [`${HEADER}T.hello,"??, ??",,??`, "row 2 (T.hello): The spreadsheet turned letters into question marks"],
    [`${HEADER}T.hello,,,a\nT.list.0,,,b`, "row 3 (T.list.0): Row 2 translates the same text differently"],
    [`${HEADER}T.hello,,,Salut, ami`, "row 2: There are more cells than columns"],
    ["T.hello,,,a", "has no row that names the columns"],
    [Buffer.from(`${HEADER}T.hello,\xbe\xc8,,a`, "latin1"), 'Save it as "CSV UTF-8"'],
  ])("says what is wrong with %j", (content, message) => {
    expect(() => translated(content)).toThrow(message);
  });

  it("gives back any words, and starts no cell as a formula does", () => {
    const words = fc.string({ unit: fc.constantFrom(..."=+-@\"',;\t\n a가"), minLength: 1 });
    fc.assert(
      fc.property(words, (en) => {
        fc.pre(!en.startsWith("'"));
        const csv = writeSheet([{ key: "k", ko: "", en, translation: "", notes: [] }], []);
        expect(csv.split("\r\nk,,")[1]).not.toMatch(/^"?[=+\-@\t]/);
        expect(readSheet(fileWith(csv)).rows[0].en).toBe(en);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe("gravehand texts", () => {
  it("brings a file up to date, and keeps its translations, its notes and rows that no text claims", () => {
    const path = fileWith("key;translation;Note\nCARDS.strike.name;打撃;check\nCARDS.gone.name;消えた;\n");
    const { stdout, status } = gravehand("texts", path);
    expect([status, stdout]).toEqual([0, expect.stringContaining("1 are translated")]);
    const csv = readFileSync(path, "utf8");
    expect(csv).toMatch(/^\uFEFFkey,ko,en,translation,Note\r\n/);
    expect(csv).toMatch(/\r\nCARDS\.strike\.name,[^,]+,Strike,打撃,check\r\n/);
    expect(csv.endsWith("\r\nCARDS.gone.name,,,消えた,\r\n")).toBe(true);
  });
});

describe("a language in the overrides", () => {
  it.each([
    [{ TITLE_TEXT: { tagline: { ja: "死" } } }, "For another language, run gravehand texts"],
    [{ LANGUAGES: { "+ja": { name: "日本語" } } }, 'LANGUAGES.ja needs a "file"'],
    [{ LANGUAGES: { "+ja": { name: "日本語", file: "ja.csv" } } }, "ja.csv, which does not exist"],
    [{ LANGUAGES: { "+ja": { name: "J", file: "overrides.json", fallback: "ja" } } }, "cannot fall back"],
    [{ LANGUAGES: { ko: null } }, "LANGUAGES.ko cannot be removed"],
  ])("says what to do about %j", async (overrides, message) => {
    await expect(patchOf(overrides)).rejects.toThrow(message);
  });

  it("is picked by its region if that is offered, and else by its language", () => {
    const offered = ["en", "ko", "pt_BR", "zh", "zh_TW"];
    const picked = ["zh-tw", "zh-CN", "pt", " KO ", "fr"].map((locale) => languageNamed(locale, offered));
    expect(picked).toEqual(["zh_TW", "zh", "pt_BR", "ko", undefined]);
  });
});

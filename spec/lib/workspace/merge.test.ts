import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { writeGroup } from "../../../lib/workspace/ui/generate";
import { merge } from "../../../lib/workspace/ui/merge";
import { readUiFile } from "../../../lib/workspace/ui/ui-file";
import { stockDefaultGroup } from "../../support/workspace";
import { componentOf, editUi, entitiesOf, entityAt, handOf, REAL, realFiles, withChild } from "./support";

const open = (file: string | Buffer) => readUiFile(Buffer.from(file), "DefaultGroup.ui");
const HAND = open(writeGroup(handOf("타격", "방어")));
const PATHS = HAND.entities.slice(1).map(({ path }) => path);
const installed = Object.fromEntries(PATHS.map((path) => [path, {}]));
const STOCK = stockDefaultGroup();
const MERGED = merge(open(STOCK), HAND).bytes;

const reversed = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
const SPELLINGS = {
  "Maker's spelling": STOCK,
  "LF, a BOM and a final newline": `\uFEFF${STOCK.replaceAll("\r\n", "\n")}\n`,
  tabs: JSON.stringify(JSON.parse(STOCK), undefined, "\t"),
  "one line": JSON.stringify(JSON.parse(STOCK)),
  "reversed keys": JSON.stringify(JSON.parse(STOCK), reversed, 3),
  "a vast blank line": STOCK.replace(/\{(?=\s+"id")/, `{\r\n${" ".repeat(500_000)}`),
  escapes: STOCK.replaceAll("/", "\\/").replaceAll("Entities", "\\u0045ntities"),
  "other numbers": STOCK.replaceAll("0.5", "5.00E-1"),
  "jsonString as a string": editUi(STOCK, (entities) =>
    entities.forEach((entity) => (entity.jsonString = JSON.stringify(entity.jsonString))),
  ),
  "UTF-16": Buffer.from(`\uFEFF${STOCK}`, "utf16le"),
};

function expectPureInsertion(original: string | Buffer, hand = HAND) {
  const host = open(original);
  const { bytes, added } = merge(host, hand);
  const [before, after] = [host.document.text, open(bytes).document.text];
  const cut = host.entities.at(-1).span.end;
  expect(after.startsWith(before.slice(0, cut)) && after.endsWith(before.slice(cut))).toBe(true);
  expect(added).toHaveLength(5);
  expect(merge(open(bytes), hand).bytes.equals(bytes)).toBe(true);
  const ours = Object.fromEntries(added.map((path) => [path, {}]));
  expect(merge(open(bytes), undefined, { installed: ours }).bytes.equals(Buffer.from(original))).toBe(true);
  return open(bytes);
}

describe("merging into a creator's file", () => {
  it.each(Object.entries(SPELLINGS))("only inserts, once, and can take it back: %s", (_name, original) => {
    const hand = expectPureInsertion(original).entities.slice(7);
    expect(hand.map(({ path, body }) => [path, body.displayOrder])).toEqual(
      PATHS.map((path, index) => [path, [4, 0, 0, 1, 0][index]]),
    );
  });

  it.skipIf(!REAL)("does so with every real file, in LF and in CRLF", () => {
    for (const file of realFiles(/\.ui$/)) {
      const text = readFileSync(file, "utf8");
      const hand = open(writeGroup({ ...handOf("a", "b"), name: String(open(text).root.body.name) }));
      expectPureInsertion(text, hand);
      expectPureInsertion(text.replaceAll("\n", "\r\n"), hand);
    }
  });

  it("lays our entities out as the rest of the file is", () => {
    const text = String(merge(open(SPELLINGS.tabs), HAND).bytes);
    expect(text.replaceAll(/\.0\b(?=,?\n)/g, "")).toBe(JSON.stringify(JSON.parse(text), undefined, "\t"));
  });

  it("gives new entities fresh v4 UUIDs", () => {
    const ids = [MERGED, merge(open(STOCK), HAND).bytes].flatMap((file) =>
      entitiesOf(file)
        .slice(7)
        .map(({ id }) => id),
    );
    expect(new Set(ids).size).toBe(10);
    for (const id of ids)
      expect(id).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  });

  it("renews only our ids when asked", () => {
    const host = withChild(MERGED, "Card1", "Glow");
    const fresh = entitiesOf(merge(open(host), HAND, { fresh: true }).bytes);
    const renewed = fresh.filter(({ id }, index) => id !== entitiesOf(host)[index].id);
    expect(renewed.map(({ path }) => path)).toEqual(PATHS);
  });

  it("updates ours in place, around an entity that the creator added under it", () => {
    const host = open(withChild(MERGED, "Card1", "Glow"));
    const { bytes, overwritten } = merge(host, open(writeGroup(handOf("강타", "방어"))));
    expect(overwritten.map(({ path }) => path)).toEqual(["/ui/DefaultGroup/CardHand/Card1/Name"]);
    expect(String(bytes)).toContain(host.document.source(entityAt(host.entities, "Glow").span));
    expect(entitiesOf(bytes).map(({ id }) => id)).toEqual(host.entities.map(({ id }) => id));
    expect(componentOf(entityAt(entitiesOf(bytes), "Card1/Name"), "Text").Text).toBe("강타");
  });

  it("leaves the hand where the creator has put it among its siblings", () => {
    const host = editUi(MERGED, (entities) => (entityAt(entities, "CardHand").jsonString.displayOrder = 0));
    expect(
      entityAt(entitiesOf(merge(open(host), HAND, { fresh: true }).bytes), "CardHand").jsonString
        .displayOrder,
    ).toBe(0);
  });

  it("grows and shrinks a hand that an earlier version installed", () => {
    const pathsAfter = (...labels: string[]) =>
      entitiesOf(merge(open(MERGED), open(writeGroup(handOf(...labels))), { installed }).bytes)
        .slice(7)
        .map(({ path }) => path);
    expect(pathsAfter("a")).toEqual(PATHS.slice(0, 3));
    expect(pathsAfter("a", "b", "c")).toEqual([...PATHS, `${PATHS[0]}/Card3`, `${PATHS[0]}/Card3/Name`]);
  });

  it.each([
    ["lacks a path", (entities) => entities.pop(), "it has no /ui/DefaultGroup/CardHand/Card2/Name"],
    ["is there twice", (entities) => entities.push(entities[7]), "it has /ui/DefaultGroup/CardHand 2 times"],
  ])("refuses a CardHand that %s", (_name, edit, cause) => {
    expect(() => merge(open(editUi(MERGED, edit)), HAND)).toThrow(
      `This CardHand is not Gravehand's: ${cause}`,
    );
  });

  it("is not misled by a name that starts like ours", () => {
    expect(merge(open(withChild(STOCK, "DefaultGroup", "CardHandle")), HAND).added).toEqual(PATHS);
  });

  it.each([
    ["[]", "1:1: There is no ContentProto.Entities list"],
    ['{"ContentProto":{"Entities":{}}}', "1:29: There is no ContentProto.Entities list"],
    ['{"ContentProto":{"Entities":[]}}', "1:29: There is no root entity"],
    ['{"ContentProto":{"Entities":[\n null]}}', "2:2: This entity needs an id"],
    [STOCK.replaceAll("DefaultGroup", "Popup"), "16:7: This is the group /ui/Popup"],
  ])("says what is wrong with JSON that is no DefaultGroup.ui (%#)", (text, message) => {
    expect(() => merge(open(text), HAND)).toThrow(`DefaultGroup.ui:${message}`);
  });
});

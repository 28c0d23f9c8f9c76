import { describe, expect, it } from "vitest";
import { writeGroup } from "../../../lib/workspace/ui/generate";
import { makeWorkspace, writeFiles } from "../../support/workspace";
import {
  backupsIn,
  BELL,
  BUILD,
  changesOf,
  componentOf,
  DOT,
  editUi,
  entityAt,
  HAND,
  handOf,
  HUD,
  HUD_LAYOUT,
  planBuild,
  read,
  script,
  sync,
  withChild,
} from "./support";

type Change = [name: string, path: string, change: (text: string) => string];

function changed(path: string, change: (text: string) => string, build = {}) {
  const root = makeWorkspace();
  sync(root, build);
  const original = read(root, path);
  const text = change(original);
  expect(text).not.toBe(original);
  writeFiles(root, { [path]: text });
  return { root, text };
}

const drift = (entities) =>
  entities.forEach((entity) => {
    const transform = componentOf(entity, "UITransform");
    for (const key of ["OffsetMin", "OffsetMax", "anchoredPosition"]) transform[key].x -= 3.8e-6;
    Object.assign(transform, {
      Position: { x: 9, y: 9, z: 0 },
      ActivePlatform: 255,
      NewInThisVersion: false,
    });
    entity.jsonString.revision++;
  });

const setOn = (end: string, component: string, fields: object) => (text: string) =>
  editUi(text, (entities) => Object.assign(componentOf(entityAt(entities, end), component), fields));

const RESPELLINGS: Change[] = [
  [
    "CRLF, a BOM, spaces for tabs",
    BELL,
    (text) => `\uFEFF${text.replaceAll("\n", "\r\n").replaceAll("\t", "    ")}\r\n`,
  ],
  ["blank lines, and a default as 1", BELL, (text) => text.replaceAll("\n\n", "\n").replace("1.0", "1")],
  ["members in another order", BELL, (text) => text.replace(/(\tproperty.*\n)([^]*)end$/, "$2$1end")],
  ["every default field filled in", HUD, () => writeGroup({ ...HUD_LAYOUT, stockSchema: true })],
  ["float drift and derived fields", HUD, (text) => editUi(text, drift)],
  ["a wider window", HUD, setOn("GameHud", "UITransform", { RectSize: { x: 2340, y: 1080 } })],
  ["float drift in the hand", HAND, (text) => editUi(text, drift)],
  [
    "a newer Maker's model",
    DOT,
    (text) => JSON.stringify(JSON.parse(text.replaceAll("26.1.0.0", "26.7.0.0"))),
  ],
];

const EDITS: Change[] = [
  ["a statement", BELL, (text) => text.replace("log(1)", "log(1.0)")],
  ["a default", BELL, (text) => text.replace("1.0", "1.5")],
  ["an attribute", BELL, (text) => text.replace("Server", "Client")],
  ["a comment in a body", BELL, (text) => text.replace("log(1)", "log(1) -- mine")],
  ["a comment at the end", BELL, (text) => `${text}\n-- mine`],
  ["a syntax error", BELL, (text) => text.slice(0, 60)],
  ["a text", HUD, setOn("Score", "Text", { Text: "점 수" })],
  ["a width", HUD, setOn("Score", "UITransform", { RectSize: { x: 101, y: 100 } })],
  ["a backdrop", HUD, setOn("Score", "SpriteGUIRenderer", { Color: { r: 1, g: 1, b: 1, a: 1 } })],
  ["a field that we do not know", HUD, setOn("Score", "Text", { UseNBSP: true })],
  ["an added entity", HUD, (text) => withChild(text, "Score", "Mine")],
  ["broken JSON", HUD, (text) => text.slice(0, 200)],
  ["a card's tint", HAND, setOn("Card2", "SpriteGUIRenderer", { Color: { r: 1, g: 0.99, b: 1, a: 1 } })],
  ["a model's value", DOT, (text) => text.replace('"Default"', '"MapLayer0"')],
];

describe("a file that Maker has respelled", () => {
  it.each(RESPELLINGS)("is left alone: %s", (_name, path, change) => {
    expect(planBuild(changed(path, change).root).steps).toEqual([]);
  });

  it.each(RESPELLINGS)("is upgraded without a backup: %s", (_name, path, change) => {
    const upgrade = {
      [BELL]: script("Bell", "log(2)"),
      [HUD]: BUILD[HUD].replace("점수", "Score"),
      [HAND]: writeGroup(handOf("강타", "방어")),
      [DOT]: BUILD[DOT].replace('"Default"', '"Top"'),
    };
    const plan = planBuild(changed(path, change).root, upgrade);
    expect([changesOf(plan).length, plan.notes]).toEqual([4, []]);
  });

  it("may have lost the comments between its members", () => {
    const build = { [BELL]: `-- Generated.\n${BUILD[BELL]}` };
    expect(planBuild(changed(BELL, () => BUILD[BELL], build).root, build).steps).toEqual([]);
  });
});

describe("a file that the creator has edited", () => {
  it.each(EDITS)("is named, backed up and overwritten: %s", (_name, path, change) => {
    const { root, text } = changed(path, change);
    expect(sync(root).notes).toEqual([
      expect.stringMatching(new RegExp(`You edited .*${path}.*\\.gravehand/backups/`)),
    ]);
    expect(backupsIn(root)).toEqual([text]);
    expect(read(root, path)).not.toBe(text);
    expect(planBuild(root).steps).toEqual([]);
  });

  it("keeps each backup when it is edited again", () => {
    const root = makeWorkspace();
    const edits = [script("Bell", "log(2)"), script("Bell", "log(3)")];
    sync(root);
    for (const edit of edits) {
      writeFiles(root, { [BELL]: edit });
      sync(root);
    }
    expect(backupsIn(root).sort()).toEqual(edits);
  });

  it("is no concern when the edit is to the creator's own entity in DefaultGroup.ui", () => {
    const { root } = changed(HAND, (text) =>
      withChild(setOn("Button_Jump", "Button", { KeyCode: 32 })(text), "Card1", "Glow"),
    );
    expect(planBuild(root).steps).toEqual([]);
  });
});

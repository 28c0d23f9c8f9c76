import { describe, expect, it } from "vitest";
import { checkFolder } from "../../../lib/checker/check-folder";
import { CATALOGUE } from "../../../lib/checker/findings";
import { writeGroup } from "../../../lib/workspace/ui/generate";
import { empty, group, sprite } from "../../../lib/workspace/ui/layout";
import { folderOf } from "../mlua/support";

const box = (placement, children = []) => sprite("Box", { ruid: "a".repeat(32), ...placement }, children);

function hud(nodes, damage = () => {}) {
  const file = JSON.parse(writeGroup(group("Hud", { order: 1 }, nodes)));
  damage(file.ContentProto.Entities);
  return JSON.stringify(file, undefined, 2);
}

const check = (text) => checkFolder(folderOf({ "ui/Hud.ui": text }));

const BAD = [
  ["ui-duplicate-id", "has the id of /ui/Hud", hud([box({})], ([root, child]) => (child.id = root.id))],
  [
    "ui-orphan",
    "the file has no /ui/Hud/Gone",
    hud([box({})], ([, child]) => (child.path = "/ui/Hud/Gone/Box")),
  ],
  [
    "ui-component-names",
    "SpriteGUIRendererComponent",
    hud([box({})], ([, child]) => (child.componentNames = "")),
  ],
  ["ui-off-screen", "is at (1100, 0)", hud([box({ at: [1100, 0] }, [box({})])])],
  ["ui-off-screen", "is at (0, -640)", hud([empty("Row", { anchor: "bottom" }, [box({ at: [0, -100] })])])],
  ["ui-reserved-corner", "top left", hud([box({ anchor: "topLeft", at: [300, -100] })])],
  ["ui-reserved-corner", "top right", hud([box({ anchor: "topRight", at: [-100, -170] })])],
];

describe("the checker, on a .ui file", () => {
  it.each(BAD)("reports %s: %s", (code, message, text) => {
    const findings = check(text);
    expect(findings).toMatchObject([{ file: "ui/Hud.ui", code, message: expect.stringContaining(message) }]);
    expect(text.split("\n")[findings[0].line + 1]).toContain('/Box"');
  });

  it("has a case above for every finding about UI", () => {
    const codes = Object.keys(CATALOGUE).filter((code) => code.startsWith("ui-"));
    expect(new Set(BAD.map(([code]) => code))).toEqual(new Set(codes));
  });

  it.each([
    ["a backdrop", box({ anchor: "stretch" })],
    ["a bar across the top", box({ anchor: "stretchTop", at: [0, -50] })],
    ["a container in a corner", empty("Corner", { anchor: "topLeft" }, [box({ at: [400, -100] })])],
    ["a container off the screen", empty("Far", { at: [2000, 0] }, [box({ at: [-2000, 0] })])],
    ["a box that only touches a corner", box({ anchor: "topLeft", pivot: "topLeft", at: [260, 0] })],
  ])("accepts %s", (_, node) => {
    expect(check(hud([node]))).toEqual([]);
  });

  it("finds an id shared by two groups of a world", () => {
    const text = hud([]);
    const findings = checkFolder(
      folderOf({ "ui/Hud.ui": text, "ui/Hud2.ui": text, "other/ui/Hud.ui": text }),
    );
    expect(findings).toMatchObject([{ file: "ui/Hud2.ui", code: "ui-duplicate-id" }]);
  });

  it("gives the line of broken JSON", () => {
    expect(check('{\n"Id": ,\n}')).toMatchObject([{ code: "syntax", line: 2 }]);
  });
});

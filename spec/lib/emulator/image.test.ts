import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { assembleImage, worldImage } from "../../../lib/emulator/host/image";
import { readWorldFiles } from "../../../lib/emulator/host/world-files";
import { Refusal } from "../../../lib/refusal";
import { makeWorkspace, stockDefaultGroup, temporaryFolder, writeFiles } from "../../support/workspace";

const logic = (name: string, rest = "extends Logic") => `@Logic\nscript ${name} ${rest}\nend\n`;
const model = (Json: object) => JSON.stringify({ ContentProto: { Json } });
const group = (...paths: string[]) =>
  JSON.stringify({
    ContentProto: { Entities: paths.map((path, id) => ({ id: `${id}`, path, jsonString: {} })) },
  });

function imageOf(files: Record<string, string | Buffer>) {
  const folder = temporaryFolder();
  writeFiles(folder, files);
  return assembleImage(readWorldFiles(folder));
}

describe("a world image", () => {
  it("supplies a map and a player to a bare folder, and leaves out the engine's declarations", () => {
    const image = imageOf({
      "a/Bell.mlua": logic("Bell"),
      "Environment/Entity.d.mlua": "@Misc script Entity end",
    });
    expect(image.scripts.map(({ name }) => name)).toEqual(["Bell"]);
    expect(image.maps.map(({ name }) => name)).toEqual(["map01"]);
    expect(image.player.components.map(({ type }) => type)).toContain("PlayerControllerComponent");
  });

  it("is never stale", () => {
    const folder = makeWorkspace({ "Bell.mlua": logic("Bell") });
    expect(worldImage([folder])).toBe(worldImage([folder]));
    writeFiles(folder, { "Bell.mlua": logic("Gong") });
    expect(worldImage([folder])).toContain('"Gong"');
  });

  it("reads files with a byte order mark and CRLF, or as UTF-16, alike", () => {
    const files = { "DefaultGroup.ui": stockDefaultGroup(), "Bell.mlua": logic("Bell") };
    const read = (respell: (text: string) => string | Buffer) => {
      const { ui, scripts } = imageOf(
        Object.fromEntries(Object.entries(files).map(([name, text]) => [name, respell(text)])),
      );
      return { ui, code: scripts[0].code };
    };
    const clean = read((text) => text);
    expect(read((text) => `\uFEFF${text.replace(/\r?\n/g, "\r\n")}`)).toEqual(clean);
    expect(read((text) => Buffer.from(`\uFEFF${text}`, "utf16le"))).toEqual(clean);
  });

  it("gives a model its base's components, its aliased values and its children", () => {
    const { player } = imageOf({
      "Global/DefaultPlayer.model": model({
        Id: "DefaultPlayer",
        BaseModelId: "player",
        Components: ["script.Hero"],
        Properties: [
          { Name: "hp", Link: { Target: { type: "MOD.Core.PlayerComponent, MOD.Core" }, Property: "MaxHp" } },
        ],
        Values: [{ TargetType: null, Name: "hp", Value: 7 }],
        Children: [
          { Id: "a", ParentId: "DefaultPlayer", Name: "Arm", Model: {} },
          { Id: "b", ParentId: "a", Name: "Hand", Model: {} },
        ],
      }),
    });
    expect(player.components).toContainEqual({ type: "PlayerComponent", saved: { MaxHp: 7 } });
    expect(player).toMatchObject({
      scripted: true,
      children: [{ name: "Arm", children: [{ name: "Hand" }] }],
    });
  });

  const deepPaths = Array.from({ length: 70 }, (_, depth) => `/ui/A${"/B".repeat(depth)}`);
  const deepModel = deepPaths.reduce(
    (inner) => ({ Id: "deep", Children: [{ Name: "B", Model: inner }] }),
    {},
  );
  it.each<[Record<string, string>, RegExp]>([
    [{ "A.mlua": logic("Bell"), "B.mlua": logic("Bell") }, /B\.mlua: the name Bell is taken by .*A\.mlua/],
    [{ "A.mlua": logic("A", "extends Missing") }, /A\.mlua: A extends Missing, which does not exist/],
    [{ "A.mlua": logic("A", "extends B"), "B.mlua": logic("B", "extends A") }, /extends itself/],
    [
      { "A.mlua": logic("A", "extends Logic\n@Sync property table T = {}") },
      /A\.mlua:3: T .* cannot be synced/,
    ],
  ])("reports a script that cannot load, and keeps the rest (%#)", (files, message) => {
    const { scripts, faults } = imageOf({ ...files, "Sound.mlua": logic("Sound") });
    expect(faults).toContainEqual(expect.stringMatching(message));
    expect(scripts.map(({ name }) => name).filter((name) => name !== "Bell")).toEqual(["Sound"]);
  });

  it.each<[Record<string, string>, RegExp]>([
    [{ "A.ui": "{\n  oops" }, /A\.ui:2:3/],
    [{ "A.ui": "[]" }, /A\.ui has no root entity/],
    [{ "A.ui": group("/ui/A", "/ui/A/Gone/Child") }, /\/ui\/A\/Gone\/Child has no parent/],
    [{ "A.ui": group(...deepPaths) }, /nested over 64 deep/],
    [{ "A.model": model(deepModel) }, /A\.model/],
  ])("refuses a broken world with the file and the cause (%#)", (files, message) => {
    expect(() => imageOf(files)).toThrow(Refusal);
    expect(() => imageOf(files)).toThrow(message);
  });

  const workspaces = process.env.GRAVEHAND_WORKSPACES;
  it.skipIf(!workspaces)("takes in real files of every version", () => {
    const image = assembleImage(readWorldFiles(join(workspaces!, "samples")));
    expect(image.ui.map(({ name }) => name)).toContain("NodeSelectGroup");
    expect(Object.values(image.models).find((found) => found?.name === "MeleeEnemy")).toMatchObject({
      scripted: true,
      children: [expect.anything()],
    });
  });
});

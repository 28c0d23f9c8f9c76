import fs, { chmodSync, mkdirSync, symlinkSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { Refusal } from "../../../lib/refusal";
import { spriteModel, writeModel } from "../../../lib/workspace/model";
import { writeGroup } from "../../../lib/workspace/ui/generate";
import { group } from "../../../lib/workspace/ui/layout";
import {
  makeWorkspace,
  snapshot,
  stockDefaultGroup,
  temporaryFolder,
  worldConfig,
  writeFiles,
} from "../../support/workspace";
import {
  BELL,
  BUILD,
  changesOf,
  HAND,
  HUD,
  MANIFEST,
  OURS,
  planBuild,
  read,
  remove,
  script,
  sync,
  withChild,
} from "./support";

// Root may write anything, so these tests get the answer that an ordinary user would.
beforeAll(() => {
  const access = vi.spyOn(fs, "accessSync").mockImplementation((path) => {
    if ((fs.statSync(path).mode & 0o200) === 0) throw new Error("EACCES");
  });
  syncBuiltinESMExports();
  return () => {
    access.mockRestore();
    syncBuiltinESMExports();
  };
});

const DESK = "RootDesk/MyDesk";

function expectRefusal(root: string, message: string | RegExp, run: (root: string) => unknown = sync) {
  const before = snapshot(root, { times: true });
  expect(() => run(root)).toThrow(Refusal);
  expect(() => run(root)).toThrow(message);
  expect(snapshot(root, { times: true })).toEqual(before);
}

describe("sync refuses, and changes nothing", () => {
  it("in a folder that is no workspace", () => {
    expectRefusal(temporaryFolder(), /is not a Maker workspace.*turn LocalWorkspace on/);
    expect(() => sync(join(temporaryFolder(), "typo"))).toThrow("it does not exist");
  });

  it("just inside or outside a workspace, and names the right folder", () => {
    const outside = temporaryFolder();
    writeFiles(outside, { "World/Global/WorldConfig.config": worldConfig() });
    for (const folder of [outside, join(outside, "World/Global")])
      expectRefusal(folder, `Did you mean "${join(outside, "World")}"?`);
  });

  it.each([
    [
      "UseExtendedScriptFormat off",
      { "Global/WorldConfig.config": worldConfig({ UseExtendedScriptFormat: false }) },
      /UseExtendedScriptFormat is off.*Turn it on/,
    ],
    [
      "UseExtendedScriptFormat absent",
      { "Global/WorldConfig.config": worldConfig({}) },
      "UseExtendedScriptFormat is off",
    ],
    [
      "a broken WorldConfig",
      { "Global/WorldConfig.config": "{\n," },
      "WorldConfig.config:2:1: Expected a key",
    ],
    ["no version", { "Environment/config": "{}" }, "has no CoreVersion"],
    ["a broken DefaultGroup.ui", { [HAND]: "{\n\n  ?" }, "DefaultGroup.ui:3:3: Expected a key"],
    [
      "a CardHand of the creator's",
      { [HAND]: withChild(stockDefaultGroup(), "DefaultGroup", "CardHand") },
      "This CardHand is not Gravehand's",
    ],
    [
      "a script name taken elsewhere",
      { [`${DESK}/Mine/Bell.mlua`]: script("Bell") },
      /Bell\.mlua: the script name Bell is already taken.*Rename/,
    ],
    [
      "a script name taken in another case",
      { [`${DESK}/bell.mlua`]: script("bell") },
      "script name Bell is already taken",
    ],
    [
      "a script name taken by a file of another name",
      { [`${DESK}/Copy.mlua`]: `\uFEFF${script("Bell", "if")}` },
      "script name Bell is already taken",
    ],
    [
      "a script name taken by a lone .codeblock",
      { [`${DESK}/Bell.codeblock`]: "{}" },
      "script name Bell is already taken",
    ],
    [
      "a creator's script at our very path",
      { [BELL]: script("Bell", "log(9)") },
      "Bell.mlua: this name is already taken",
    ],
    [
      "a creator's .codeblock at our very path",
      { [`${OURS}/Bell.codeblock`]: "{}" },
      "Bell.codeblock: this name is already taken",
    ],
    [
      "a creator's group at our very path",
      { [HUD]: writeGroup(group("GameHud", { order: 1 }, [])) },
      "GameHud.ui: this name is already taken",
    ],
    [
      "a group name taken",
      { "ui/Old.ui": writeGroup(group("GameHud", { order: 1 }, [])) },
      "UI group name GameHud is already taken",
    ],
    ["a group id taken", { "ui/Renamed.ui": BUILD[HUD].replaceAll("GameHud", "Renamed") }, "the UI group id"],
    [
      "a model id taken",
      { [`${DESK}/Ball.model`]: writeModel(spriteModel("DOT")) },
      "model id dot is already taken",
    ],
    [
      "a file that differs only in case",
      { "ui/gamehud.ui": "{}" },
      "differs only in case from ui/GameHud.ui",
    ],
    [
      "a folder that differs only in case",
      { [`${DESK}/game/notes.txt`]: "" },
      `differs only in case from ${OURS}`,
    ],
    ["a file where our folder goes", { [OURS]: "" }, "must be a folder"],
    ["a folder where our file goes", { [`${BELL}/notes.txt`]: "" }, "is not a file"],
  ])("with %s", (_name, files, message) => expectRefusal(makeWorkspace(files), message));

  it("with a read-only file", () => {
    const root = makeWorkspace();
    chmodSync(join(root, HAND), 0o444);
    expectRefusal(root, "DefaultGroup.ui is read-only. Make it writable.");
  });

  it("with a read-only folder", () => {
    const root = makeWorkspace({ [HAND]: undefined });
    mkdirSync(join(root, "ui"), { mode: 0o555 });
    expectRefusal(root, "ui is read-only. Make it writable.");
  });

  it.each(["RootDesk", ".gravehand"])("when %s is a link", (name) => {
    const [root, elsewhere] = [makeWorkspace(), temporaryFolder()];
    symlinkSync(elsewhere, join(root, name), "junction");
    expectRefusal(root, `${name} is a link`);
    expect(snapshot(elsewhere)).toEqual({});
  });

  it("when a linked folder holds a script of the same name", () => {
    const [root, library] = [makeWorkspace({ [`${DESK}/notes.txt`]: "" }), temporaryFolder()];
    writeFiles(library, { "Bell.mlua": script("Bell") });
    symlinkSync(library, join(root, DESK, "Library"), "junction");
    expectRefusal(root, "script name Bell is already taken");
  });

  it.each([
    ["Global/Mine.model", "cannot be synced"],
    [`${DESK}/../../Out.mlua`, "cannot be synced"],
    [`${DESK}/${"long/".repeat(50)}A.mlua`, "limit of 255 characters"],
  ])("a build that holds %s", (path, message) => {
    expectRefusal(makeWorkspace(), message, (root) => sync(root, { [path]: "{}" }));
  });

  const listing = (path: string) => (manifest) => ({ ...manifest, files: { [path]: { fingerprints: [] } } });

  it.each([
    [
      "is cut short",
      () => '{"version": 1,',
      /manifest\.json:1:15: The manifest is not valid JSON.*delete it/,
    ],
    ["is not an object", () => [], "it has no known version"],
    ["is from a newer Gravehand", () => ({ version: 2 }), /has version 2.*Upgrade Gravehand/],
    ["lacks a section", (manifest) => ({ ...manifest, files: undefined }), '"files" is missing'],
    [
      "has a bad entry",
      (manifest) => ({ ...manifest, files: { [BELL]: null } }),
      `the entry for ${BELL} is not valid`,
    ],
    [
      "would restore text that is no entity",
      (manifest) => ({
        ...manifest,
        merged: { [HAND]: { entities: { "/ui/DefaultGroup/A": { fingerprints: [], found: "{" } } } },
      }),
      "is not valid",
    ],
    [
      "names a path above the workspace",
      listing(`${DESK}/../../../Other.mlua`),
      "where Gravehand never writes",
    ],
    [
      "names such a path the Windows way",
      listing(`${DESK}/..\\..\\..\\Other.mlua`),
      "where Gravehand never writes",
    ],
    ["names an absolute path", listing("C:/Worlds/Other.mlua"), "where Gravehand never writes"],
    ["names the map", listing("map/map01.map"), "where Gravehand never writes"],
    ["claims all of DefaultGroup.ui", listing(HAND), "where Gravehand never writes"],
    [
      "names a folder above the workspace",
      (manifest) => ({ ...manifest, folders: { "RootDesk/../..": {} } }),
      "where Gravehand never writes",
    ],
  ])("with a manifest that %s", (_name, damage, message) => {
    const root = makeWorkspace();
    sync(root);
    const damaged = damage(JSON.parse(read(root, MANIFEST)));
    writeFiles(root, { [MANIFEST]: typeof damaged === "string" ? damaged : JSON.stringify(damaged) });
    for (const run of [sync, remove]) expectRefusal(root, message, run);
  });
});

describe("sync is not put off by", () => {
  it("a creator's broken files, or a comment that mentions our script", () => {
    const root = makeWorkspace({
      "ui/Broken.ui": "{",
      [`${DESK}/Broken.model`]: "",
      [`${DESK}/Mine.mlua`]: `--[[\nscript Bell is theirs\n]]\n-- script Bell too\n${script("Mine")}`,
    });
    expect(changesOf(planBuild(root))).toHaveLength(5);
  });

  it("a read-only file that needs no change", () => {
    const root = makeWorkspace();
    sync(root);
    chmodSync(join(root, HAND), 0o444);
    expect(changesOf(sync(root, { [BELL]: script("Bell", "log(2)") }))).toEqual([`update ${BELL}`]);
  });

  it("a workspace reached through a link, with a link in it that leads in a circle", () => {
    const root = makeWorkspace();
    const link = join(temporaryFolder(), "World");
    mkdirSync(join(root, DESK), { recursive: true });
    symlinkSync(root, join(root, DESK, "Loop"), "junction");
    symlinkSync(root, link, "junction");
    sync(link);
    expect(read(root, BELL)).toBe(BUILD[BELL]);
  });
});

import { existsSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { readShipment, writeScripts } from "../../../lib/compiler/output";
import { makeWorkspace, snapshot, temporaryFolder, writeFiles } from "../../support/workspace";
import { backupsIn, read, script } from "./support";

const DESK = "RootDesk/MyDesk";
const RECORD = ".gravehand/build.json";

/** What the compiler would give for classes, each in a file of its own name. */
function compiled(folder: string, texts: Record<string, string>) {
  return Object.entries(texts).map(([path, text]) => {
    const name = basename(path);
    return { path: `${DESK}/${path}.mlua`, text, name, source: `${basename(folder)}/${name}.ts`, lines: [] };
  });
}

function project() {
  const home = temporaryFolder();
  const world = makeWorkspace({}, join(home, "world"));
  const build = (folder: string, texts: Record<string, string>) => {
    for (const name of Object.keys(texts).map((path) => basename(path)))
      writeFiles(join(home, folder), { [`${name}.ts`]: `class ${name} {}` });
    const from = { sourceDir: join(home, folder), prefix: "Ts_src" };
    return writeScripts(world, compiled(folder, texts), { from });
  };
  const scripts = () => Object.keys(snapshot(join(world, DESK))).sort();
  return { home, world, build, scripts };
}

const [Shop, Till, Battle] = ["Shop", "Till", "Battle"].map((name) => script(name));

/** The record and the files as Gravehand 0.1 left them. */
function builtByRelease(out: string, texts: Record<string, string>, prefix?: string) {
  const scripts = compiled("src", texts);
  const entries = scripts.map(({ path, text: _text, ...entry }) => [path, { ...entry, prefix }]);
  writeFiles(out, Object.fromEntries(scripts.map(({ path, text }) => [path, text])));
  writeFiles(out, { [RECORD]: JSON.stringify({ version: 1, scripts: Object.fromEntries(entries) }) });
}

describe("a build into a world", () => {
  it("leaves the scripts of another folder of the same name", () => {
    const { build, scripts } = project();
    build("shop/src", { Shop, Till });
    build("battle/src", { Battle });
    build("shop/src", { Shop });
    expect(scripts()).toEqual(["Battle.mlua", "Shop.mlua"]);
  });

  it.each([
    ["in another folder", { [`${DESK}/Scripts/Shop.mlua`]: Shop }],
    ["in another case", { [`${DESK}/shop.mlua`]: script("shop") }],
    ["in a UTF-16 file of another name", { [`${DESK}/Old.mlua`]: Buffer.from(`\uFEFF${Shop}`, "utf16le") }],
  ])("refuses a name that is taken %s", (_name, files) => {
    const { world, build } = project();
    writeFiles(world, files);
    const before = snapshot(world);
    expect(() => build("src", { Shop, Till })).toThrow("the script name Shop is already taken");
    expect(snapshot(world)).toEqual(before);
  });

  it("refuses a script that another folder built, and names that folder, until the file is deleted", () => {
    const { home, world, build, scripts } = project();
    build("shop/src", { Shop });
    expect(() => build("copy/src", { Shop })).toThrow(`built from ${join(home, "shop/src")}`);
    rmSync(join(world, DESK, "Shop.mlua"));
    build("copy/src", { Shop });
    build("shop/src", { Till });
    expect(scripts()).toEqual(["Shop.mlua", "Till.mlua"]);
  });

  it("backs up an edit before it replaces or deletes it, but not Maker's respelling", () => {
    const { world, build } = project();
    build("src", { Shop, Till, Battle });
    const edits = [script("Shop", "log(8)"), script("Till", "log(9)")];
    writeFiles(join(world, DESK), {
      "Shop.mlua": edits[0],
      "Till.mlua": edits[1],
      "Battle.mlua": Battle.replaceAll("\n", "\r\n"),
    });
    expect(build("src", { Shop })).toHaveLength(2);
    expect(backupsIn(world).sort()).toEqual(edits);
  });

  it("takes an old script's .codeblock and emptied folders with it", () => {
    const { world, build, scripts } = project();
    build("src", { Shop, "Modules/deep/Till": Till });
    writeFiles(join(world, DESK), {
      "Modules/deep/Till.codeblock": "{}",
      "Modules/deep.directory": "{}",
      "Modules.directory": "{}",
    });
    build("src", { Shop });
    expect(scripts()).toEqual(["Shop.mlua"]);
  });

  it("knows its own scripts after the source folder has moved, and no other's", () => {
    const { home, build, scripts } = project();
    build("shop/src", { Shop, Till });
    renameSync(join(home, "shop"), join(home, "store"));
    build("battle/src", { Battle });
    expect(scripts()).toHaveLength(3);
    expect(build("store/src", { Shop: script("Shop", "log(2)") })).toEqual([]);
    expect(scripts()).toEqual(["Battle.mlua", "Shop.mlua"]);
  });

  it("knows what Gravehand 0.1 built from which folder, and keeps a copy of what it replaces", () => {
    const { world, build, scripts } = project();
    builtByRelease(world, { Shop, "Modules/Till": Till }, "Ts_src");
    build("battle/src", { Battle });
    expect(scripts()).toHaveLength(4);
    expect(build("shop/src", { Shop: script("Shop", "log(2)") })).toHaveLength(1);
    expect([scripts(), backupsIn(world).sort()]).toEqual([
      ["Battle.mlua", "Shop.mlua"],
      [Shop, Till],
    ]);
  });

  it.each([
    "<<<<<<< HEAD",
    '{"version":2}',
    '{"version":1,"scripts":{},"builds":{"../src":{"files":{"map/a.map":{"fingerprints":[]}},"callers":[]}}}',
  ])("refuses the damaged record %s", (record) => {
    const { world, build } = project();
    writeFiles(world, { [RECORD]: record });
    expect(() => build("src", { Shop })).toThrow(/build\.json is damaged.*Restore it/);
    expect(read(world, RECORD)).toBe(record);
  });
});

describe("a folder's main build", () => {
  const data = (...paths: string[]) => ({ data: new Map(paths.map((path) => [path, Buffer.from("{}")])) });

  it("drops its own old data, and neither deletes nor ships what is beside it", () => {
    const { world, build } = project();
    build("src", { Shop });
    writeScripts(world, compiled("src", { Battle }), data("ui/Hud.ui", "ui/Gone.ui"));
    writeScripts(world, compiled("src", { Battle }));
    expect(existsSync(join(world, "ui/Gone.ui"))).toBe(true);
    writeScripts(world, compiled("src", { Battle }), data("ui/Hud.ui"));
    expect([...readShipment(world).keys()]).toEqual([`${DESK}/Battle.mlua`, "ui/Hud.ui"]);
    expect(["ui/Gone.ui", `${DESK}/Shop.mlua`].map((path) => existsSync(join(world, path)))).toEqual([
      false,
      true,
    ]);
  });

  it("replaces a UI file only where it has built before", () => {
    const out = temporaryFolder();
    writeFiles(out, { "ui/DefaultGroup.ui": "[]" });
    const build = () => writeScripts(out, compiled("src", { Battle }), data("ui/DefaultGroup.ui"));
    expect(build).toThrow("DefaultGroup.ui was not written by a build");
    builtByRelease(out, { Battle });
    build();
    expect([read(out, "ui/DefaultGroup.ui"), backupsIn(out)]).toEqual(["{}", ["[]"]]);
  });
});

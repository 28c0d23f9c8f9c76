import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { onTestFinished } from "vitest";
import { writeJson, type JsonObject } from "../../lib/workspace/json/write";
import { writeGroup } from "../../lib/workspace/ui/generate";
import { button, empty, group, sprite, type UiNode } from "../../lib/workspace/ui/layout";

export const CORE_VERSION = "26.1.0.0";
export const PLATE = "cd0560c4fc7f3b14994b90a502f00a21";

type Files = Record<string, string | Buffer | undefined>;

function dataFile(kind: string, key: string, ContentProto: JsonObject) {
  return writeJson({
    EntryKey: `${kind}://${key}`,
    ContentType: `x-mod/${kind}`,
    CoreVersion: CORE_VERSION,
    ContentProto,
  });
}

export function worldConfig(settings: JsonObject = { UseExtendedScriptFormat: true }) {
  return dataFile("config", "world", { Use: "Json", Json: { SourceLanguage: "ko", ...settings } });
}

/** A DefaultGroup.ui with the entities of a new world, by name and place, and then a creator's own. */
export function stockDefaultGroup(own: UiNode[] = []) {
  const control = (name: string, x: number) =>
    button(name, { anchor: "bottomRight", at: [x, 170], size: [200, 200], ruid: PLATE }, [
      sprite("UISprite", { ruid: PLATE }),
    ]);
  return writeGroup(
    group("DefaultGroup", { order: 0, show: true, stockSchema: true }, [
      control("Button_Attack", -420),
      control("Button_Jump", -170),
      empty("UIJoystick", { anchor: "bottomLeft", at: [300, 250], size: [200, 200] }),
      empty("UIChat", { anchor: "topLeft", pivot: "topLeft", at: [40, -180], size: [600, 300] }),
      ...own,
    ]),
  );
}

function emptyMap() {
  const path = "/maps/map01";
  const component = { "@type": "MOD.Core.MapComponent", IsInstanceMap: false, TileMapMode: 0, Enable: true };
  const jsonString = {
    name: "map01",
    path,
    enable: true,
    visible: true,
    displayOrder: 0,
    pathConstraints: "//",
    modelId: null,
    "@components": [component],
  };
  const root = {
    id: "5b1d3c52-7e0a-4f6b-9c41-2a8d6e0f7b13",
    path,
    componentNames: component["@type"],
    jsonString,
  };
  return dataFile("map", "map01", { Use: "Binary", Entities: [root] });
}

export function writeFiles(root: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    if (content === undefined) continue;
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

/** A folder that goes when the test ends. Its name has a space and Korean in it, as creators' folders do. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "내 월드 "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A small workspace like a new one from Maker, for one test. `files` adds to it; undefined leaves a file out. */
export function makeWorkspace(files: Files = {}, root = temporaryFolder()) {
  writeFiles(root, {
    "Global/WorldConfig.config": worldConfig(),
    "Environment/config": JSON.stringify({ CoreVersion: CORE_VERSION }),
    "map/map01.map": emptyMap(),
    "ui/DefaultGroup.ui": stockDefaultGroup(),
    ...files,
  });
  return root;
}

/** Every file's bytes and every folder, by path. With `times`, the modified times of files too. */
export function snapshot(root: string, { times = false } = {}) {
  return Object.fromEntries(
    readdirSync(root, { recursive: true, withFileTypes: true }).map((entry) => {
      const path = join(entry.parentPath, entry.name);
      const content = entry.isFile()
        ? readFileSync(path, "latin1") + (times ? statSync(path).mtimeMs : "")
        : "(no file)";
      return [relative(root, path).replaceAll(sep, "/"), content];
    }),
  );
}

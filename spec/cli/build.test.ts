import { spawn, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { checkFolder } from "../../lib/checker/check-folder";
import { compile } from "../../lib/compiler/compile";
import { filesBelow } from "../../lib/list-files";
import { builtScripts, scriptsOf } from "../../lib/compiler/output";
import { parseScript } from "../../lib/mlua/parse";
import { PACKAGE_ROOT } from "../../lib/package-root";
import { buildBots, buildGame } from "../../scripts/game/build-game";
import { forbiddenConstructs } from "../lib/compiler/constructs";
import { expectRealWorldSizes } from "../lib/compiler/shape";
import { GRAVEHAND, gravehand } from "../support/command";
import { makeWorkspace, snapshot, temporaryFolder, writeFiles } from "../support/workspace";

const GREETER = `\ufeffimport { greet } from "./말/greet";\r\nexport class Greeter extends Logic {\r\n\tOnBeginPlay(): void { log(greet(6 / 2)); }\r\n}`;
const SOURCES = { "greeter.ts": GREETER, "말/greet.ts": "export const greet = (n: number) => `안녕 ${n}`;" };
const MY_DESK = "RootDesk/MyDesk";

function project(files: Record<string, string> = SOURCES) {
  const [source, out] = [temporaryFolder(), temporaryFolder()];
  writeFiles(source, files);
  return { source, out, build: () => gravehand("build", source, "--out", out) };
}

describe("gravehand build of a bare folder", () => {
  it("needs no config, runs in the emulator, and then touches only its own files", () => {
    const { source, out, build } = project({ ...SOURCES, "old.ts": "export class Old extends Logic {}" });
    const theirs = {
      [`${MY_DESK}/Theirs.mlua`]: "@Logic\nscript Theirs extends Logic\nend",
      "notes.txt": "keep",
    };
    writeFiles(out, theirs);
    expect(build()).toMatchObject({ status: 0, stderr: "" });
    expect(gravehand("run", out).stdout).toContain("안녕 3\n");

    const good = snapshot(out, { times: true });
    writeFiles(source, { "old.ts": "\nexport const nothing = null;" });
    expect(build()).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/old\.ts:2:24: error null: .*Use undefined/),
    });
    expect(snapshot(out, { times: true })).toEqual(good);

    writeFiles(source, { "old.ts": "" });
    expect(build().status).toBe(0);
    expect(existsSync(join(out, MY_DESK, "Old.mlua"))).toBe(false);
    for (const [path, text] of Object.entries(theirs))
      expect(readFileSync(join(out, path), "utf8")).toBe(text);
  });

  it("refuses to replace a script that it did not write", () => {
    const { out, build } = project();
    writeFiles(out, { [`${MY_DESK}/Greeter.mlua`]: "mine" });
    const before = snapshot(out);
    expect(build()).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Greeter.mlua was not written by a build"),
    });
    expect(snapshot(out)).toEqual(before);
  });

  it("keeps the modules of two folders of one name apart, and refuses text that is not UTF-8", () => {
    const { source, out } = project({
      "shop/src/a.ts": "export const a = 1;",
      "war/src/a.ts": "export const a = 2;",
    });
    const build = (folder: string) => gravehand("build", join(source, folder, "src"), "--out", out);
    expect([build("shop").status, build("war").status]).toEqual([0, 0]);
    const built = snapshot(out);
    expect(Object.keys(built).join()).toMatch(/Ts_src_a\.mlua/);
    expect(Object.keys(built).join()).toMatch(/Ts_src_\w{4}_a\.mlua/);

    writeFiles(source, { "war/src/a.ts": Buffer.from('\nexport const a = "\xbe\xc8\xb3\xe7";', "latin1") });
    expect(build("war")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/a\.ts:2:19: This text is not UTF-8/),
    });
    expect(snapshot(out)).toEqual(built);
  });

  it("refuses a folder that is missing or has no TypeScript", () => {
    const { source, build } = project({});
    expect(build()).toMatchObject({ status: 1, stderr: expect.stringContaining("holds no .ts file") });
    expect(gravehand("build", join(source, "none"))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("is not a folder"),
    });
  });

  it("with --watch, survives a broken edit and builds the next", async () => {
    const { source, out } = project();
    const watcher = spawn(process.execPath, [
      ...GRAVEHAND,
      "build",
      source,
      "--out",
      out,
      "--watch",
      "--prefix",
      "My",
    ]);
    onTestFinished(() => void watcher.kill());
    let output = "";
    for (const stream of [watcher.stdout, watcher.stderr]) stream.on("data", (text) => (output += text));
    const until = (pattern: RegExp) =>
      vi.waitFor(() => expect(output).toMatch(pattern), { timeout: 120_000 });
    await until(/Built/);
    writeFiles(source, { "말/greet.ts": "export const greet = (;" });
    await until(/greet\.ts:1:\d+: error/);
    writeFiles(source, { "말/greet.ts": "export const greet = (n: number) => 'mended';" });
    await until(/error[^]*Built/);
    expect(readFileSync(join(out, MY_DESK, "Modules/My_ub9d0_greet.mlua"), "utf8")).toContain("mended");
  });
});

describe("the game's build", () => {
  it("uses only constructs that mLua is known to take, in files of a known size, and passes the checker", async () => {
    const [game, bots] = [await buildGame(), await buildBots()];
    const texts = [game, bots]
      .flatMap((dir) => filesBelow(dir, /\.mlua$/))
      .map((path) => readFileSync(path, "utf8"));
    expect(texts.length).toBeGreaterThan(30);
    expect(texts.flatMap((text) => forbiddenConstructs(parseScript(text)))).toEqual([]);
    const shipped = filesBelow(game, /\.mlua$/).map((path) => readFileSync(path, "utf8"));
    expectRealWorldSizes(shipped);
    expect(shipped.filter((text) => !/^---@description ".*Built from /.test(text))).toEqual([]);
    expect(checkFolder(join(game, MY_DESK))).toEqual([]);
    expect(Object.keys(builtScripts(bots)).filter((path) => !path.includes("/GhBots"))).toEqual([]);
  });

  it("gives the same scripts through tstl with the settings of tstl.json", () => {
    // A part of the game that imports nothing else stands for the whole, which takes half a minute.
    mkdirSync(join(PACKAGE_ROOT, ".cache"), { recursive: true });
    const [source, out] = [mkdtempSync(join(PACKAGE_ROOT, ".cache", "tstl-")), temporaryFolder()];
    onTestFinished(() => rmSync(source, { recursive: true }));
    cpSync(join(PACKAGE_ROOT, "src/core"), join(source, "src/core"), { recursive: true });
    const config = JSON.parse(readFileSync(join(PACKAGE_ROOT, "tstl.json"), "utf8"));
    const inPackage = (path: string) => join(PACKAGE_ROOT, path).replaceAll("\\", "/");
    const [plugin] = config.tstl.luaPlugins;
    writeFiles(source, {
      "src/greeter.ts": GREETER,
      "src/말/greet.ts": SOURCES["말/greet.ts"],
      "tstl.json": JSON.stringify({
        extends: inPackage(config.extends),
        compilerOptions: {
          ...config.compilerOptions,
          rootDir: inPackage("."),
          outDir: out,
        },
        include: config.include.map((path: string) => (path === "src" ? path : inPackage(path))),
        tstl: { ...config.tstl, luaPlugins: [{ ...plugin, name: inPackage(plugin.name) }] },
      }),
    });
    const tstl = inPackage("node_modules/typescript-to-lua/dist/tstl.js");
    expect(
      spawnSync(process.execPath, [tstl, "-p", join(source, "tstl.json")], { encoding: "utf8" }),
    ).toMatchObject({ status: 0, stdout: "" });
    const direct = scriptsOf(compile({ ...plugin, sourceDir: join(source, "src") }));
    expect(
      Object.keys(builtScripts(out)).map((path) => [path, readFileSync(join(out, path), "utf8")]),
    ).toEqual(direct.map(({ path, text }) => [path, text]));
  });

  it("does not go into a creator's workspace, whose UI it would replace", () => {
    const workspace = makeWorkspace();
    const before = snapshot(workspace);
    expect(gravehand("build", "--out", workspace)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("gravehand sync"),
    });
    expect(snapshot(workspace)).toEqual(before);
  });
});

import { spawn, spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { inPackage, PACKAGE_ROOT } from "../../lib/package-root";
import { NODE_FLAGS } from "../../scripts/test/node-flags";
import { blocksOf, follow } from "../support/manual";
import { makeWorkspace, snapshot, writeFiles } from "../support/workspace";

const PATIENCE = { timeout: 170_000, interval: 100 };
const COMMANDS = "init build ui sync run check types preview sim overrides texts art test pack".split(" ");
const MODULES = "world/RootDesk/MyDesk/Gravehand/Modules";

const root = mkdtempSync(join(tmpdir(), "새 폴더 "));
const project = join(root, "내 게임");
const installed = join(project, "node_modules/gravehand");
const read = (path: string) => readFileSync(join(project, path), "utf8");

/** Node is the only program on the PATH, so no Lua is, and the user's caches are in the test's folder. */
const AS_CREATOR = {
  cwd: project,
  env: { PATH: join(root, "bin"), SystemRoot: process.env.SystemRoot, XDG_CACHE_HOME: join(root, "cache") },
};

const WALK_THROUGH = blocksOf("docs/project.md");
const reader = {
  cwd: root,
  env: {
    ...process.env,
    XDG_CACHE_HOME: join(root, "cache"),
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
  },
};

function npm(cwd: string, args: string) {
  const result = spawnSync(`npm ${args}`, { cwd, shell: true, encoding: "utf8" });
  expect(result.status, result.stderr).toBe(0);
  return result.stdout;
}

function commandLine(args: string[]) {
  const { bin } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  return [...NODE_FLAGS, join(installed, bin.gravehand), ...args];
}

function gravehand(...args: string[]) {
  const result = spawnSync(process.execPath, commandLine(args), { ...AS_CREATOR, encoding: "utf8" });
  expect(result.status, result.stderr).toBe(0);
  return result;
}

/** Starts a command that keeps running, and gives a function for all that it has printed. */
function start(...args: string[]) {
  const child = spawn(process.execPath, commandLine(args), AS_CREATOR);
  onTestFinished(() => void child.kill());
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text) => (output += text));
  return () => output;
}

let asInstalled: object;

beforeAll(() => {
  for (const folder of [project, join(root, "bin")]) mkdirSync(folder);
  if (process.platform !== "win32")
    symlinkSync(process.execPath, join(root, "bin", basename(process.execPath)));
  npm(PACKAGE_ROOT, `pack --pack-destination "${root}"`);
  makeWorkspace({}, join(root, "My World"));
  follow(WALK_THROUGH.slice(0, 1), reader);
  // The other tests use the same install from a folder that is no project.
  writeFiles(project, { "package.json": "{}", "tsconfig.json": '{ "extends": "./missing" }' });
  symlinkSync(join(reader.cwd, "node_modules"), join(project, "node_modules"), "junction");
  asInstalled = snapshot(installed);
  makeWorkspace({}, join(project, "world"));
}, 400_000);

afterAll(() => {
  const fetched = join(npm(root, "config get cache").trim(), "_npx");
  const isOurs = (copy: string) => readFileSync(copy, "utf8").includes(basename(root));
  for (const name of existsSync(fetched) ? readdirSync(fetched) : []) {
    const record = join(fetched, name, "package.json");
    if (existsSync(record) && isOurs(record)) rmSync(join(fetched, name), { recursive: true });
  }
  rmSync(root, { recursive: true, force: true });
});

describe("the packed tarball, installed in an empty folder", { timeout: 400_000 }, () => {
  it("has a licence and its command, and no tests or development tools", () => {
    expect(read("node_modules/gravehand/LICENSE")).toContain("the Gravehand authors");
    const { version } = JSON.parse(readFileSync(inPackage("package.json"), "utf8"));
    expect(npm(project, "exec --no -- gravehand --version").trim()).toBe(version);
    const unwanted = ["gravehand/spec", "gravehand/dist", "vitest", "eslint", "playwright-core"];
    expect(unwanted.filter((name) => existsSync(join(project, "node_modules", name)))).toEqual([]);
  });

  it("gives examples in each command's help, and has each flag in the manual", async () => {
    const manual = read("node_modules/gravehand/docs/commands.md").split(/^## /m);
    expect(gravehand("--help").stdout.match(/(?<=^ {2})\w+(?= \[(?:options|specs))/gm)).toEqual(COMMANDS);
    for (const name of COMMANDS) {
      let help = "";
      const { command } = await import(`../../scripts/${name}.ts`);
      command.configureOutput({ writeOut: (text: string) => (help += text) }).outputHelp();
      expect(help).toMatch(
        new RegExp(`\\n\\n[a-z].*[^.]\\n\\n[^]*\\nExamples:\\n  gravehand ${name}\\b.*  [a-z0-9]`),
      );
      const section = manual.find((text) => text.startsWith(`${name}\n`));
      for (const { long } of command.options) expect(section).toContain(long);
    }
  });

  it("syncs the game, with progress on standard error, and the checker and the emulator take it", () => {
    const { stdout, stderr } = gravehand("sync", "world");
    expect([stdout, stderr]).toEqual([expect.stringContaining("Refresh"), "Building the game…\n"]);
    expect(JSON.parse(gravehand("check", "world/RootDesk", "--json").stdout)).toEqual([]);
    expect(gravehand("run", "world", "--eval", "log(_SlayCardCatalog:GetCard('bash').name)").stdout).toBe(
      "강타\n",
    );
  });

  it("builds the game, its UI and a creator's scripts into the creator's folder", () => {
    gravehand("ui");
    expect(read("ui/DefaultGroup.ui")).toContain("/ui/DefaultGroup/CardHand/Card5/Desc");
    gravehand("build");
    expect(read("dist/workspace/ui/GravehandTitle.ui")).toBe(
      read("node_modules/gravehand/ui/GravehandTitle.ui"),
    );
    writeFiles(project, {
      "내 코드/hello.ts": 'export class Hello extends Logic { OnBeginPlay(): void { log("안녕"); } }',
    });
    gravehand("build", "내 코드", "--out", "mine");
    expect(gravehand("run", "mine").stdout).toBe("안녕\n");
  });

  it("lets bots play the overrides in the working folder, and prints only JSON", () => {
    const encounters = { "+aaAlone": { act: 1, kind: "easy", foes: ["swarmer"] } };
    writeFiles(project, { "gravehand.overrides.json": JSON.stringify({ ENCOUNTERS: encounters }) });
    const report = JSON.parse(gravehand("sim", "combat", "--runs", "1", "--seed", "0", "--json").stdout);
    expect(report).toMatchObject({ runs: 1, errors: 0, encounters: { aaAlone: { fights: 1 } } });
  });

  it("serves the preview, and reloads it when the overrides file is saved", async () => {
    const output = start("preview", "--port", "0");
    await expect.poll(output, PATIENCE).toContain("Loaded at");
    const address = /http:\S+/.exec(output())![0];
    const script = /src="\.\/(.*\.js)"/.exec(await (await fetch(address)).text())![1];
    expect((await fetch(address + script)).status).toBe(200);
    const image = async () => (await (await fetch(`${address}world.json`)).json()).manifest.image;
    expect((await image()).includes("aaAlone")).toBe(true);
    writeFiles(project, {
      "gravehand.overrides.json": read("gravehand.overrides.json").replace("aaAlone", "aaOther"),
    });
    await expect.poll(async () => (await image()).includes("aaOther"), PATIENCE).toBe(true);
  });

  it("with sync --watch, brings each saved edit to the workspace, and survives a broken one", async () => {
    const edit = (path: string, change: (text: string) => string) =>
      writeFileSync(join(project, path), change(read(path)));
    const sources = ["src/content/minions.ts", "ui/layouts/title.ts"].map((path) => join(installed, path));
    const originals = sources.map((path) => readFileSync(path));
    onTestFinished(() => sources.forEach((path, index) => writeFileSync(path, originals[index])));
    const minions = () => read(`${MODULES}/content/GhContent.mlua`);
    const output = start("sync", "world", "--watch");
    await expect.poll(output, PATIENCE).toContain("Refresh");

    const source = "node_modules/gravehand/src/content/minions.ts";
    const before = minions();
    edit(source, (text) => text.replace(/hp: \d+/, "hp: = ;"));
    await expect.poll(output, PATIENCE).toMatch(/minions\.ts:\d+:\d+: /);
    expect(minions()).toBe(before);
    edit(source, (text) => text.replace("hp: = ;", "hp: 4321"));
    await expect.poll(minions, PATIENCE).toContain("hp = 4321");

    edit("node_modules/gravehand/ui/layouts/title.ts", (text) =>
      text.replace('"GRAVEHAND"', '"EDITED LOGO"'),
    );
    await expect.poll(() => read("world/ui/GravehandTitle.ui").includes("EDITED LOGO"), PATIENCE).toBe(true);

    edit("gravehand.overrides.json", (text) => text.replace("{", '{ "layuot": {},'));
    await expect.poll(output, PATIENCE).toContain('Did you mean "layout"?');
    edit("gravehand.overrides.json", (text) =>
      text.replace('"layuot": {}', '"layout": { "GravehandTitle/Logo": { "text": "MY LOGO" } }'),
    );
    await expect.poll(() => read("world/ui/GravehandTitle.ui").includes("MY LOGO"), PATIENCE).toBe(true);
  });
});

// Last, because its language changes most modules, and the tests above would compile them all again.
describe("the walk-through of docs/project.md, from the tarball", { timeout: 400_000 }, () => {
  const world = join(root, "My World");

  it("runs as written", () => {
    const printed = follow(WALK_THROUGH.slice(1), reader);
    expect(printed).toMatch(/pass 1\n[^]*\d successes \/ 0 failures \/ 0 errors[^]*Refresh/);
    const manifest = JSON.parse(readFileSync(join(world, ".gravehand/manifest.json"), "utf8"));
    expect(Object.keys(manifest.files)).toEqual(
      expect.arrayContaining([
        "RootDesk/MyDesk/Gravehand/Gravehand.mlua",
        "RootDesk/MyDesk/Project/Sexton.mlua",
        "ui/MyBoard.ui",
      ]),
    );
  });

  it("leaves a project that an editor finds no fault in", () => {
    const tsc = inPackage("node_modules/typescript/bin/tsc");
    const { stdout } = spawnSync(process.execPath, [tsc, "-b", ".", "ui", "spec"], {
      ...reader,
      encoding: "utf8",
    });
    expect(stdout).toBe("");
  });
});

it("has written nothing into the installed package", () => {
  expect(snapshot(installed)).toEqual(asInstalled);
});

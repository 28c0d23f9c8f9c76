import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { Command } from "commander";
import { CACHE_FOLDER } from "../lib/cache";
import { filesBelow } from "../lib/list-files";
import { inPackage } from "../lib/package-root";
import { Refusal } from "../lib/refusal";
import { findLuaTools } from "./lua/lua-tools";
import { run } from "./lua/shell";
import { findProject, PROJECT_FILE } from "./project/project";

const LUA_SPEC = /_spec\.lua$/;
const NODE_TEST = /\.test\.m?[jt]s$/;

const EXAMPLES = `
Examples:
  gravehand test                      every spec in the project's spec folder
  gravehand test spec/board_spec.lua  one file`;

function findSpecs(root: string, named: string[]): string[] {
  const places = named.length > 0 ? named.map((path) => resolve(path)) : [join(root, "spec")];
  const specs = places.flatMap((place) => {
    if (!existsSync(place)) throw new Refusal(`${place} does not exist. Check the path.`);
    return /\.\w+$/.test(place) ? [place] : filesBelow(place, /./);
  });
  const found = specs.filter((path) => LUA_SPEC.test(path) || NODE_TEST.test(path));
  if (found.length > 0) return found.map((path) => relative(root, path));
  throw new Refusal(`${places.join(", ")} has no spec. Name one like shop_spec.lua or shop.test.ts.`);
}

async function runBusted(root: string, specs: string[]): Promise<boolean> {
  const tools = await findLuaTools(CACHE_FOLDER);
  if ("problem" in tools) {
    console.error(`${tools.problem}\nA test for Node, such as spec/board.test.ts, needs no Lua.`);
    return false;
  }
  const flags = [
    `--config-file=${inPackage(".busted")}`,
    `--lpath=./?.lua;${inPackage("scripts/lua/?.lua")}`,
  ];
  const { ok, output } = await run("busted", [...flags, "-o", "plainTerminal", ...specs], {
    cwd: root,
    env: tools.env,
  });
  console.log(output);
  return ok;
}

function runNodeTests(root: string, tests: string[]): boolean {
  const loader = new URL("typescript.js", import.meta.url).href;
  const flags = ["--import", loader, "--test", "--test-reporter=spec"];
  return spawnSync(process.execPath, [...flags, ...tests], { cwd: root, stdio: "inherit" }).status === 0;
}

async function test(named: string[]): Promise<void> {
  const project = findProject();
  if (project === undefined)
    throw new Refusal(
      `There is no ${PROJECT_FILE} here. Go to your project's folder, or make one with gravehand init.`,
    );
  const specs = findSpecs(project.root, named);
  const [lua, node] = [LUA_SPEC, NODE_TEST].map((kind) => specs.filter((path) => kind.test(path)));
  // A mistake in the project is then reported once, and not by every spec.
  await (await import("./project/stage")).usualWorld();
  const results = [
    node.length === 0 || runNodeTests(project.root, node),
    lua.length === 0 || (await runBusted(project.root, lua)),
  ];
  if (results.includes(false)) process.exitCode = 1;
}

export const command = new Command("test")
  .description("run a project's specs against its world, as a sync would leave it")
  .argument("[specs...]", "files or folders (default: spec)")
  .addHelpText("after", EXAMPLES)
  .action(test);

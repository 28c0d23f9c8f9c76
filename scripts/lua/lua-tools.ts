import { join } from "node:path";
import { PACKAGE_ROOT } from "../../lib/package-root";
import { installFromDebian } from "./debian-lua";
import { run, withPathFirst } from "./shell";
import type { Finished } from "./shell";

/** An environment in which `busted` (on Lua 5.3) and `luacheck` start, or the reason that there is none. */
export type LuaTools = { env: NodeJS.ProcessEnv } | { problem: string };

const ROCKSPEC = "gravehand-dev-1.rockspec";

const HOW_TO_GET_BUSTED = `The Lua specs need busted and luacheck on Lua 5.3. Get them one of these ways, then run the tests again:
  Windows          wsl --install -d Debian, then install Node 20 there and run them inside it
  Debian, Ubuntu   sudo apt-get install lua5.3 lua-busted lua-check
  Anywhere         install Lua 5.3 (lua.org) and LuaRocks (luarocks.org), then:
                   luarocks --lua-version 5.3 install --only-deps ${ROCKSPEC}`;

function installFromLuaRocks(dir: string, env: NodeJS.ProcessEnv): Promise<Finished> {
  return run("luarocks", ["--lua-version", "5.3", "--tree", dir, "install", "--only-deps", ROCKSPEC], {
    env,
  });
}

const SOURCES = [
  { name: "LuaRocks", folder: "luarocks", install: installFromLuaRocks },
  { name: "Debian's packages", folder: "debian", install: installFromDebian },
];

async function serves(env: NodeJS.ProcessEnv): Promise<boolean> {
  const busted = await run("busted", ["-e", "os.exit(_VERSION == 'Lua 5.3')"], { env });
  return busted.ok && (await run("luacheck", ["--version"], { env })).ok;
}

/** Uses what is installed or cached; otherwise installs into the cache, and never into the system. */
export async function findLuaTools(
  cacheDir: string = join(PACKAGE_ROOT, ".cache"),
  env: NodeJS.ProcessEnv = process.env,
): Promise<LuaTools> {
  const sources = SOURCES.map((source) => {
    const dir = join(cacheDir, source.folder);
    return { ...source, dir, env: withPathFirst(env, join(dir, "bin")) };
  });
  for (const candidate of [env, ...sources.map((source) => source.env)]) {
    if (await serves(candidate)) return { env: candidate };
  }
  const failures: string[] = [];
  for (const source of sources) {
    console.log(`Getting busted from ${source.name}…`);
    const { ok, output } = await source.install(source.dir, env);
    if (ok && (await serves(source.env))) return { env: source.env };
    failures.push(`${source.name} did not serve: ${output.trim().split("\n").at(-1)}`);
  }
  return { problem: [...failures, HOW_TO_GET_BUSTED].join("\n") };
}

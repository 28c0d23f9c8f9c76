import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { LuaLibImportKind, LuaTarget, transpileFiles } from "typescript-to-lua";
import { compile } from "../../lib/compiler/compile";
import { scriptsOf, writeScripts } from "../../lib/compiler/output";
import { runLua } from "../../lib/emulator/host/run-lua";
import { parseScript } from "../../lib/mlua/parse";
import { translateScript } from "../../lib/mlua/translate";
import { inPackage } from "../../lib/package-root";
import { LOADER } from "../soak/programs/engines";

/** Each `<name>.ts` exports `run`, and `<name>.lua` returns its hand-written twin. */
const FOLDER = inPackage("scripts/bench/programs");
const ROUNDS = 12;

type Seconds = Record<"ours" | "emulated" | "stock" | "hand", number>;

/**
 * The sides take turns and each keeps its best round, so that a busy machine favours none. Their order is shuffled,
 * because a side's time depends on the memory that the one before it left. `ours` runs on plain Lua as its rivals
 * do. `emulated` is the same code in the emulator, which wraps `type`, `next` and `setmetatable`.
 */
const PROGRAM = `
local server, seconds = emulator.createWorld(image, { begin = false, loopLimit = false }).server, {}
for _, script in ipairs(input.scripts) do load(input.loader)(script.name, script.chunk) end
for _, program in ipairs(input.programs) do
  local runs = {
    ours = _G["_Gh_" .. program.name:gsub("-", "_")]:Load().run,
    emulated = server:module(program.name).run,
    stock = load(program.stock)().run,
    hand = load(program.hand)(),
  }
  local best = {}
  for _ = 1, input.rounds do
    local waiting = { "ours", "emulated", "stock", "hand" }
    while #waiting > 0 do
      local side = table.remove(waiting, math.random(#waiting))
      collectgarbage()
      local started = os.clock()
      local answer = runs[side]()
      best[side] = math.min(best[side] or math.huge, os.clock() - started)
      assert(answer == program.answer, ("%s (%s) gives %s, and Node %s."):format(program.name, side, answer, program.answer))
    end
  end
  seconds[#seconds + 1] = best
end
return emulator.encodeJson(seconds)`;

function compileWithStock(files: string[]): Map<string, string> {
  const chunks = new Map<string, string>();
  const options = {
    luaTarget: LuaTarget.Lua53,
    luaLibImport: LuaLibImportKind.Inline,
    lib: ["lib.es2023.d.ts"],
    strict: true,
    types: [],
  };
  transpileFiles(files, options, (path, text) => chunks.set(basename(path, ".lua"), text));
  return chunks;
}

async function time(names: string[], outDir: string): Promise<Seconds[]> {
  const built = scriptsOf(compile({ sourceDir: FOLDER, prefix: "Gh" }));
  writeScripts(outDir, built);
  const scripts = built.map(({ name, text }) => ({ name, chunk: translateScript(parseScript(text)) }));
  const files = names.map((name) => join(FOLDER, `${name}.ts`));
  const stock = compileWithStock(files);
  const programs = await Promise.all(
    names.map(async (name, at) => ({
      name,
      stock: stock.get(name),
      hand: readFileSync(join(FOLDER, `${name}.lua`), "utf8"),
      answer: (await import(pathToFileURL(files[at]).href)).run() as number,
    })),
  );
  const input = { programs, scripts, loader: LOADER, rounds: ROUNDS };
  return JSON.parse(await runLua(PROGRAM, { folders: [outDir], input, native: true }));
}

const rounded = (ratio: number): number => Math.round(ratio * 100) / 100;

function geometricMean(ratios: number[]): number {
  return rounded(Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length));
}

/** Ordinary TypeScript through our compiler and through stock TypeScriptToLua, over the same work in hand-written Lua. */
export async function measure(): Promise<Record<string, number>> {
  const names = readdirSync(FOLDER).flatMap((file) => (file.endsWith(".ts") ? basename(file, ".ts") : []));
  const outDir = mkdtempSync(join(tmpdir(), "gravehand-bench-"));
  const times = await time(names, outDir).finally(() => rmSync(outDir, { recursive: true, force: true }));
  times.forEach(({ ours, stock, hand }, at) =>
    console.error(
      `  ${names[at].padEnd(16)}ours ${(ours / hand).toFixed(2)}   stock ${(stock / hand).toFixed(2)}`,
    ),
  );
  return {
    ordinaryVsHandLua: geometricMean(times.map(({ ours, hand }) => ours / hand)),
    ordinaryEmulatedVsHandLua: geometricMean(times.map(({ emulated, hand }) => emulated / hand)),
    stockVsHandLua: geometricMean(times.map(({ stock, hand }) => stock / hand)),
    ordinaryWorstVsStock: rounded(Math.max(...times.map(({ ours, stock }) => ours / stock))),
  };
}

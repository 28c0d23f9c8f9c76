/** Counts the calls of engine methods in a folder's scripts, by what the emulator does with them. */
import { readFileSync } from "node:fs";
import { runLua } from "../../lib/emulator/host/run-lua";
import { filesBelow } from "../../lib/list-files";
import { engineApi } from "../../lib/msw/api";

const SUPPORTS = ["emulated", "stored", "refused"];
const SHOWN = 15;

const folder = process.argv[2];
if (!folder) throw new Error("Give a folder of worlds: npx tsx scripts/bench/engine-calls.ts <folder>");
const { types } = engineApi();
const code = filesBelow(folder, /(?<!\.d)\.mlua$/)
  .map((path) => readFileSync(path, "utf8").replace(/--.*/g, ""))
  .join("\n");
const scriptMethods = new Set(
  [...code.matchAll(/(?:method .*?|function \w+:)(\w+)\(/g)].map(([, name]) => name),
);

function declares(typeName: string, method: string): boolean {
  return types[typeName].methods?.some(({ name }) => name === method) ?? false;
}

function declarerOf(typeName: string | undefined, method: string): string | undefined {
  if (!typeName || !Object.hasOwn(types, typeName)) return undefined;
  return declares(typeName, method) ? typeName : declarerOf(types[typeName].parent, method);
}

/** The receiver's name gives its type, or else the method's name does, where no script has taken it. */
function ownersOf(receiver: string, method: string): string[] {
  const named = declarerOf(receiver.replace(/^_/, ""), method);
  if (named) return [named];
  return scriptMethods.has(method) ? [] : Object.keys(types).filter((name) => declares(name, method));
}

const counts = new Map<string, number>();
for (const [call] of code.matchAll(/\w*:[A-Z]\w*(?=\()/g)) counts.set(call, (counts.get(call) ?? 0) + 1);
const calls = [...counts].flatMap(([call, count]) => {
  const [receiver, method] = call.split(":");
  const owners = ownersOf(receiver, method);
  return owners.length > 0 ? [{ call, count, method, owners }] : [];
});

const answers = await runLua(
  `local lines = {}
   for index, call in ipairs(input) do
     lines[index] = ""
     for _, owner in ipairs(call.owners) do lines[index] = lines[index] .. emulator.supportOf(owner, call.method) end
   end
   return table.concat(lines, " ")`,
  { folders: [], input: calls },
);
const supports = answers.split(" ").map((answer) => SUPPORTS.find((support) => answer.includes(support)));
const withSupport = (support: string): typeof calls =>
  calls.filter((_, index) => supports[index] === support);
const sum = (some: typeof calls): number => some.reduce((total, { count }) => total + count, 0);

for (const support of SUPPORTS) {
  const count = sum(withSupport(support));
  console.log(`${support}: ${count} of ${sum(calls)} (${((100 * count) / sum(calls)).toFixed(1)}%)`);
}
const refused = withSupport("refused").sort((a, b) => b.count - a.count);
for (const { call, count } of refused.slice(0, SHOWN)) console.log(`  ${count} ${call}`);

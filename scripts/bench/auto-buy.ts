import { runLua } from "../../lib/emulator/host/run-lua";
import { buildGame } from "../game/build-game";

const BILLION = 1_000_000_000;
/** From one common piece to more than the dearest set costs, each a tenth more than the last. */
const BUDGETS = Array.from({ length: 112 }, (_, step) => Math.round(50 * 1.1 ** step));

const PROGRAM = `
local server = emulator.createWorld(image, { begin = false, loopLimit = false }).server
local shop, slots, times = server:logic("SlayShop"), server:module("content/run/gear").SLOTS, {}
for index, gold in ipairs(input) do
  local started = os.clock()
  for _ = 1, 5 do shop:AutoBuy(99, gold, slots) end
  times[index] = (os.clock() - started) * 1000 / 5
end
return emulator.encodeJson(times)`;

/** Milliseconds of CPU for seven empty slots at level 99, on native Lua. */
export async function measure(): Promise<{ autoBuyBillionMs: number; autoBuyWorstMs: number }> {
  const input = [...BUDGETS, BILLION];
  const times: number[] = JSON.parse(
    await runLua(PROGRAM, { folders: [await buildGame()], input, native: true }),
  );
  const rounded = times.map((time) => Math.round(time * 100) / 100);
  return { autoBuyBillionMs: rounded[BUDGETS.length], autoBuyWorstMs: Math.max(...rounded) };
}

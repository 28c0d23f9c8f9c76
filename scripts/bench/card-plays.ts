import { runLua } from "../../lib/emulator/host/run-lua";
import { buildBots, buildGame } from "../game/build-game";

const ROUNDS = 5;
const FIGHTS_A_ROUND = 3000;

const PROGRAM = `
local server = emulator.createWorld(image, { begin = false, loopLimit = false }).server
local playRandomFights, rates = server:module("bots/combat-sim").playRandomFights, {}
for round = 1, input.rounds do
  local started = os.clock()
  local plays = playRandomFights(input.fights, round)
  rates[round] = plays / (os.clock() - started)
end
table.sort(rates)
return rates[(#rates + 1) // 2]`;

/** Random play on native Lua, with set-up, enemy turns and the bot's own time included: the median round, in CPU time. */
export async function measure(): Promise<{ cardPlaysPerSecond: number }> {
  const folders = [await buildGame(), await buildBots()];
  const rate = await runLua(PROGRAM, {
    folders,
    input: { rounds: ROUNDS, fights: FIGHTS_A_ROUND },
    native: true,
  });
  return { cardPlaysPerSecond: Math.round(Number(rate)) };
}

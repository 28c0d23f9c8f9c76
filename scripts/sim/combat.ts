import type { CombatReport } from "../../bots/combat-sim";
import { findNativeLua, runLua } from "../../lib/emulator/host/run-lua";
import { ENCOUNTERS } from "../../src/content/combat/encounters";
import { buildBots, buildGame } from "../game/build-game";
import type { SimOptions } from "../sim";

const PROGRAM = `
local server = emulator.createWorld(image, { begin = false, loopLimit = false }).server
return server:module("core/codec").encode(server:module("bots/combat-sim").simulateFights(input.runs, input.seed))`;

/** The sensible bot fights each encounter in turn, on the built scripts. */
export async function simulate(options: SimOptions): Promise<CombatReport> {
  const folders = [await buildGame(), await buildBots()];
  return JSON.parse(
    await runLua(PROGRAM, { folders, input: options, native: findNativeLua() !== undefined }),
  );
}

function row(name: string, kind: string, ...figures: string[]): string {
  return name.padEnd(18) + kind.padEnd(16) + figures.map((figure) => figure.padStart(9)).join("");
}

export function describe({ runs, wins, errors, digest, firstError, encounters }: CombatReport): string {
  const rows = Object.entries(ENCOUNTERS).flatMap(([id, { act, kind }]) => {
    if (!(id in encounters)) return [];
    const { fights, wins: won, turns, hpLost } = encounters[id];
    const means = [turns, hpLost].map((total) => (total / fights).toFixed(1));
    return [row(id, `act ${act} ${kind}`, `${fights}`, `${won}`, ...means)];
  });
  return [
    row("Encounter", "Kind", "Fights", "Won", "Turns", "HP lost"),
    ...rows,
    "",
    `Won ${wins} of ${runs} fights, with ${errors} errors. Digest ${digest}.`,
    ...(firstError === undefined ? [] : [`First error: ${firstError}`]),
  ].join("\n");
}

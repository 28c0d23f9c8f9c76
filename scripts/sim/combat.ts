import type { CombatReport } from "../../bots/combat-sim";
import type { SimOptions } from "../sim";
import { botPlayer } from "./bot-player";

const KINDS = ["recovery", "easy", "normal", "elite", "boss"];

const PROGRAM = `
return server:module("core/codec").encode(server:module("bots/combat-sim").simulateFights(input.runs, input.seed, played))`;

/** The sensible bot fights each encounter in turn, on the built scripts. */
export async function simulate(options: SimOptions): Promise<CombatReport> {
  const play = await botPlayer(options);
  return JSON.parse(await play(PROGRAM, options));
}

function row(name: string, kind: string, ...figures: string[]): string {
  return name.padEnd(18) + kind.padEnd(16) + figures.map((figure) => figure.padStart(9)).join("");
}

export function describe({ runs, wins, errors, digest, firstError, encounters }: CombatReport): string {
  const rows = Object.entries(encounters)
    .sort(([, a], [, b]) => a.act - b.act || KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
    .map(([id, { act, kind, fights, wins: won, turns, hpLost }]) => {
      const means = [turns, hpLost].map((total) => (total / fights).toFixed(1));
      return row(id, `act ${act} ${kind}`, `${fights}`, `${won}`, ...means);
    });
  return [
    row("Encounter", "Kind", "Fights", "Won", "Turns", "HP lost"),
    ...rows,
    "",
    `Won ${wins} of ${runs} fights, with ${errors} errors. Digest ${digest}.`,
    ...(firstError === undefined ? [] : [`First error: ${firstError}`]),
  ].join("\n");
}

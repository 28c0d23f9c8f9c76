import { createRandom, nextIndex, type Random } from "../core/random";
import type { RunState } from "./state";

const PURPOSES = { oneOff: 1, encounters: 2, stock: 3, quests: 4, events: 5, lineUp: 6, goods: 20, hand: 21 };

/** A secret stream that is the same whenever it is asked for, so what it settles need not be stored. */
export function streamFor(run: RunState, purpose: keyof typeof PURPOSES, words: readonly number[]): Random {
  return createRandom([...run.seeds.deck, PURPOSES[purpose], ...words]);
}

/** A secret stream that the run has never used. */
export function freshStream(run: RunState): Random {
  run.rolls += 1;
  return streamFor(run, "oneOff", [run.rolls]);
}

export function chance(random: Random, percent: number): boolean {
  return nextIndex(random, 100) < percent;
}

// A seed as a player reads and types it: up to 18 digits, which make two words of nine.
import { mixHash } from "../../core/random";
import type { RunSeeds } from "../../run/state";

const WORD_DIGITS = 9;
export const SEED_DIGITS = 2 * WORD_DIGITS;

export const SEED_PURPOSES = { map: 1, arena: 2, deck: 3, deckHigh: 4 };

export function isSeed(seed: unknown): seed is string {
  if (typeof seed !== "string" || seed === "" || seed.length > SEED_DIGITS) return false;
  return seed.split("").every((digit) => "0123456789".includes(digit));
}

/** Nine digits of each whole number. */
export function seedFrom(words: readonly number[]): string {
  return words.map((word) => `${Math.floor(word % 10 ** WORD_DIGITS)}`.padStart(WORD_DIGITS, "0")).join("");
}

/** A short seed is both words. */
function wordsOf(seed: string): { high: number; low: number } {
  const low = tonumber(seed.slice(-WORD_DIGITS))!;
  return { high: seed.length > WORD_DIGITS ? tonumber(seed.slice(0, -WORD_DIGITS))! : low, low };
}

/** Each takes both words: with one, a client could search for the seed behind what it has been shown. */
export function runSeedsOf(seed: string): RunSeeds {
  const { high, low } = wordsOf(seed);
  const { map, arena, deck, deckHigh } = SEED_PURPOSES;
  return {
    map: [mixHash(high, map), mixHash(low, map)],
    arena: [mixHash(high, arena), mixHash(low, arena)],
    deck: [mixHash(high, deckHigh), mixHash(low, deck)],
  };
}

export function arenaSeedOf(seed: string): number {
  const { high, low } = wordsOf(seed);
  return mixHash(high === low ? low : mixHash(high, low), SEED_PURPOSES.arena);
}

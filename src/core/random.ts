/**
 * A seeded stream: L'Ecuyer's MRG32k3a. Every product stays below 2^53, so a seed gives the same numbers whether
 * Lua holds them as integers or floats. The state is plain data, and is saved with the game that it drives.
 */
export interface Random {
  a0: number;
  a1: number;
  a2: number;
  b0: number;
  b1: number;
  b2: number;
}

const MODULUS_A = 4294967087;
const MODULUS_B = 4294944443;
const HALF_WORD = 65536;

function reduce(value: number, modulus: number): number {
  const rest = value - Math.floor(value / modulus) * modulus;
  return rest < 0 ? rest + modulus : rest;
}

/** Folds a whole number into a 32-bit hash. Squaring keeps neighbouring seeds from giving related streams. */
export function mixHash(hash: number, word: number): number {
  const sum = reduce(hash * 40503 + reduce(word, MODULUS_A) + 2654435769, MODULUS_A);
  const high = Math.floor(sum / HALF_WORD);
  const upperProduct = reduce(sum * high, MODULUS_A) * HALF_WORD;
  return reduce(upperProduct + sum * (sum - high * HALF_WORD), MODULUS_A);
}

/**
 * A stream from whole numbers, 32 bits of each: `[seed]`, a 64-bit `[high, low]`, or `[seed, purpose, floor]` for one
 * of many independent streams.
 */
export function createRandom(words: readonly number[]): Random {
  let hash = words.length;
  const nextLane = (): number => {
    for (const word of words) hash = mixHash(hash, word);
    return 1 + reduce(hash, MODULUS_B - 1);
  };
  return { a0: nextLane(), a1: nextLane(), a2: nextLane(), b0: nextLane(), b1: nextLane(), b2: nextLane() };
}

/** From 0 up to, but never, 1. */
export function nextFraction(random: Random): number {
  const { a1, b2 } = random;
  let a = 1403580 * a1 - 810728 * random.a0;
  let b = 527612 * b2 - 1370589 * random.b0;
  // `reduce`, written out: shuffles are a quarter of a card fight's time.
  a -= Math.floor(a / MODULUS_A) * MODULUS_A;
  b -= Math.floor(b / MODULUS_B) * MODULUS_B;
  if (a < 0) a += MODULUS_A;
  if (b < 0) b += MODULUS_B;
  random.a0 = a1;
  random.a1 = random.a2;
  random.a2 = a;
  random.b0 = random.b1;
  random.b1 = b2;
  random.b2 = b;
  return (a >= b ? a - b : a - b + MODULUS_A) / MODULUS_A;
}

/** A whole number from 0 to `count - 1`. */
export function nextIndex(random: Random, count: number): number {
  return Math.floor(nextFraction(random) * count);
}

/** A whole number from `least` to `most`, both included. */
export function nextInteger(random: Random, least: number, most: number): number {
  return least + nextIndex(random, most - least + 1);
}

/** A new stream whose whole state is drawn from another, which moves on. */
export function branchRandom(parent: Random): Random {
  const nextLane = (): number => 1 + nextIndex(parent, MODULUS_B - 1);
  return { a0: nextLane(), a1: nextLane(), a2: nextLane(), b0: nextLane(), b1: nextLane(), b2: nextLane() };
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[nextIndex(random, items.length)];
}

export function pickWeighted<T>(random: Random, items: readonly T[], weightOf: (item: T) => number): T {
  let total = 0;
  for (const item of items) total += weightOf(item);
  let roll = nextFraction(random) * total;
  for (const item of items) {
    roll -= weightOf(item);
    if (roll < 0) return item;
  }
  return items[items.length - 1];
}

/** Shuffles in place. */
export function shuffle<T>(random: Random, items: T[]): void {
  for (let last = items.length - 1; last > 0; last--) {
    const other = nextIndex(random, last + 1);
    const item = items[last];
    items[last] = items[other];
    items[other] = item;
  }
}

import { mixHash } from "../core/random";
import { testStart } from "./test-start";

const PURPOSES = { map: 1, arena: 2, deck: 3, deckHigh: 4 };

/** 32 unguessable bits, independent of every other call; under a test start's seed, the same bits every time. */
export function freshSeed(purpose: keyof typeof PURPOSES): number {
  const fixed = testStart()?.seed;
  if (fixed !== undefined) return mixHash(fixed, PURPOSES[purpose]);
  // The first eight digits of a GUID are all random; its version and variant digits come later.
  return tonumber(_UtilLogic.NewGuid().slice(0, 8), 16) ?? _UtilLogic.RandomInteger();
}

import { mixHash } from "../core/random";
import { SEED_PURPOSES } from "../profile/ledger/seed";
import { testStart } from "./test-start";

/** 32 unguessable bits, independent of every other call. */
export function randomWord(): number {
  // The first eight digits of a GUID are all random; its version and variant digits come later.
  return tonumber(_UtilLogic.NewGuid().slice(0, 8), 16) ?? _UtilLogic.RandomInteger();
}

/** Under a test start's seed, the same bits every time. */
export function freshSeed(purpose: keyof typeof SEED_PURPOSES): number {
  const fixed = testStart()?.seed;
  return fixed === undefined ? randomWord() : mixHash(fixed, SEED_PURPOSES[purpose]);
}

import type { Arena } from "../state";

export function shieldOf({ carried, tick }: Arena): number {
  return tick < carried.shieldUntil ? carried.shield : 0;
}

/** Returns what is left of the blow. */
export function spendShield(arena: Arena, blow: number): number {
  const stopped = Math.min(shieldOf(arena), blow);
  arena.carried.shield -= stopped;
  return blow - stopped;
}

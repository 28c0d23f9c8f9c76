export const TICKS_PER_SECOND = 30;

/** A tick that never comes. */
export const NEVER = 1000000000;

/** A tick so far back that nothing which began then still lasts. */
export const LONG_AGO = -NEVER;

/** The nearest whole number of ticks. */
export function ticksOf(seconds: number): number {
  return Math.floor(seconds * TICKS_PER_SECOND + 0.5);
}

/** What is left of a cooldown, for the HUD; 0 once it is over. */
export function secondsUntil(tick: number, now: number): number {
  return Math.max(0, tick - now) / TICKS_PER_SECOND;
}

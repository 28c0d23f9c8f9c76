/**
 * One player's key in storage, with the server's clock and log. Its requests and `wait` suspend the caller, so none
 * may be called inside `try`: the platform does not promise that this works.
 */
export interface SaveSlot {
  /** Undefined if the request failed. A key never written has no `text`. */
  read(): { text?: string } | undefined;
  /** Writes whatever is there. After false, it may still land. */
  create(text: string): boolean;
  /** Compare-and-set. After false, it may still land. */
  replace(expected: string, text: string): boolean;
  now(): number;
  wait(seconds: number): void;
  warn(message: string): void;
}

const FIRST_BACK_OFF_SECONDS = 0.25;
const LONGEST_BACK_OFF_SECONDS = 16;

/** The pause after this many failures in a row. */
export function backOff(failures: number): number {
  return Math.min(LONGEST_BACK_OFF_SECONDS, FIRST_BACK_OFF_SECONDS * 2 ** (failures - 1));
}

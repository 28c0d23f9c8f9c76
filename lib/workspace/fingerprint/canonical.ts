import { digest } from "../files";
import { isRecord } from "../json/read";

const STEPS_PER_UNIT = 10_000;

/** One text for all spellings of a value: keys sorted, fractions rounded. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) => {
    if (typeof item === "number" && !Number.isInteger(item)) {
      return Math.round(Math.fround(item) * STEPS_PER_UNIT) / STEPS_PER_UNIT;
    }
    return isRecord(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item;
  });
}

export function fingerprint(value: unknown): string {
  return digest(canonical(value));
}

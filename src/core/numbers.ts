export function clamp(value: number, least: number, most: number): number {
  return value < least ? least : value > most ? most : value;
}

/** The check for any number that a client or a save supplies: false for other types, NaN, infinity and fractions. */
export function isWholeBetween(value: unknown, least: number, most: number): value is number {
  return typeof value === "number" && value >= least && value <= most && value === Math.floor(value);
}

/** Which games a row plays: every variant of a bot gets the same seeds. */
export interface Sample {
  /** How many seeds; without it, each group's own number. */
  seeds?: number;
  firstSeed: number;
}

export interface Reading {
  figure: string;
  met: boolean;
}

export interface Row {
  /** What `npm run balance -- <id>` names it by. */
  id: string;
  target: string;
  goal: string;
  measure: (sample: Sample) => Reading | Promise<Reading>;
}

export function seedsOf({ seeds, firstSeed }: Sample, usual: number): number[] {
  return Array.from({ length: seeds ?? usual }, (_, index) => firstSeed + index);
}

/** `NaN` for no values, which meets no goal. */
export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function percent(value: number): string {
  return Number.isNaN(value) ? "no data" : `${Math.round(value)}%`;
}

/** A difference of two percentages, with its sign. */
export function points(value: number): string {
  return `${value < 0 ? "−" : "+"}${Math.abs(Math.round(value))}`;
}

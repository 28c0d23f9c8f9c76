/** The serials of those that one swing, shot or hazard has already hit. */
export interface Marks {
  serials: number[];
  count: number;
}

/** An empty list, made from a pooled record's old one if it has one. */
export function noMarks(old: Marks | undefined): Marks {
  if (old === undefined) return { serials: [], count: 0 };
  old.count = 0;
  return old;
}

export function isMarked(marks: Marks, serial: number): boolean {
  const { serials, count } = marks;
  for (let i = 0; i < count; i++) {
    if (serials[i] === serial) return true;
  }
  return false;
}

export function mark(marks: Marks, serial: number): void {
  marks.serials[marks.count] = serial;
  marks.count += 1;
}

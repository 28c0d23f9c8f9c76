/** The serials of those that one swing, shot or hazard has already hit. Set `count` to 0 to forget them. */
export interface Marks {
  serials: number[];
  count: number;
}

export function createMarks(): Marks {
  return { serials: [], count: 0 };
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

declare const divide: LuaFloorDivision<number, number, number>;
/** With 0, this turns a whole float into an integer. */
declare const or: LuaBitwiseOr<number, number, number>;

/** A position as JavaScript takes it: without its fraction, and 0 for NaN. */
export function toWhole(position: number): number {
  if (position !== position) return 0;
  return position < 0 ? math.ceil(position) : math.floor(position);
}

export function clamped(position: number, length: number): number {
  if (position >= length) return length;
  return position > 0 ? or(divide(position, 1), 0) : 0;
}

/** A position that counts from the end when negative. */
export function relative(position: number, length: number): number {
  if (position >= length) return length;
  if (position >= 0) return or(divide(position, 1), 0);
  return position <= -1 && position > -length ? length - or(divide(-position, 1), 0) : 0;
}

/** A position as JavaScript takes it: without its fraction, and 0 for NaN. */
export function toWhole(position: number): number {
  if (position !== position) return 0;
  return position < 0 ? math.ceil(position) : math.floor(position);
}

export function clamped(position: number, length: number): number {
  const whole = toWhole(position);
  return whole < 0 ? 0 : whole > length ? length : whole;
}

/** A position that counts from the end when negative. */
export function relative(position: number, length: number): number {
  const whole = toWhole(position);
  return clamped(whole < 0 ? length + whole : whole, length);
}

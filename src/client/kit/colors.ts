function channel(hex: string, at: number): number {
  return (tonumber(hex.slice(at, at + 2), 16) ?? 0) / 255;
}

/** "#rrggbb" as an engine colour, multiplied by `filter` if there is one. */
export function colorOf(hex: string, alpha: number, filter?: string): Color {
  const [r, g, b] = [channel(hex, 1), channel(hex, 3), channel(hex, 5)];
  if (filter === undefined) return new Color(r, g, b, alpha);
  return new Color(r * channel(filter, 1), g * channel(filter, 3), b * channel(filter, 5), alpha);
}

/** Rich text in one colour. Only for the game's own words and numbers. */
export function colored(words: string, hex: string): string {
  return `<color=${hex}>${words}</color>`;
}

function channel(hex: string, at: number): number {
  return (tonumber(hex.slice(at, at + 2), 16) ?? 0) / 255;
}

/** "#rrggbb" as an engine colour. */
export function colorOf(hex: string, alpha: number): Color {
  return new Color(channel(hex, 1), channel(hex, 3), channel(hex, 5), alpha);
}

/** Rich text in one colour. Only for the game's own words and numbers. */
export function colored(words: string, hex: string): string {
  return `<color=${hex}>${words}</color>`;
}

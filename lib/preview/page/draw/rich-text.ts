export interface Run {
  text: string;
  /** A CSS colour. Without one the label's own colour applies. */
  color?: string;
}

const COLOR_TAG =
  /<color=("?)(#[0-9a-f]{8}|#[0-9a-f]{6}|#[0-9a-f]{3,4}|red|green|blue|yellow|orange|purple|black|white)\1>|<\/color>/gi;

/** Splits a label at its `<color>` tags, the only kind seen in real worlds. Anything else stays as it was typed. */
export function parseRichText(source: string): Run[] {
  const runs: Run[] = [];
  const colors: string[] = [];
  let position = 0;
  const takeUpTo = (end: number): void => {
    if (end > position) runs.push({ text: source.slice(position, end), color: colors.at(-1) });
  };
  for (const tag of source.matchAll(COLOR_TAG)) {
    const color: string | undefined = tag[2];
    if (color === undefined && colors.length === 0) continue;
    takeUpTo(tag.index);
    position = tag.index + tag[0].length;
    if (color === undefined) colors.pop();
    else colors.push(color);
  }
  takeUpTo(source.length);
  return runs;
}

import type { SceneNode } from "../../../emulator/runtime/scene/format";
import { parseRichText, type Run } from "./rich-text";

export type Measure = (text: string, fontSize: number, bold: boolean) => number;

interface Glyph extends Run {
  width: number;
}

/** `x` and `y` are the run's left edge and its line's middle, from the top left of the node's rectangle. */
export interface PlacedRun extends Run {
  x: number;
  y: number;
}

export interface TextLayout {
  fontSize: number;
  runs: PlacedRun[];
  /** The whole text needs more room than the rectangle has. */
  overflows: boolean;
}

const LINE_HEIGHT = 1.2;
const SLACK = 0.5;
/** Far more than a screen can show. */
const MAX_CHARACTERS = 10_000;
const MAX_FONT_SIZE = 500;

const widthOf = (line: Glyph[]): number => line.reduce((sum, glyph) => sum + glyph.width, 0);

/** Breaks at spaces, and inside a word only when that word is wider than a line. */
function breakLines(glyphs: Glyph[], maxWidth: number): Glyph[][] {
  const lines: Glyph[][] = [];
  let line: Glyph[] = [];
  let width = 0;
  for (const glyph of glyphs) {
    const full = line.length > 0 && width + glyph.width > maxWidth + SLACK;
    if (glyph.text === "\n" || (full && glyph.text === " ")) {
      lines.push(line);
      line = [];
      width = 0;
      continue;
    }
    if (full) {
      const space = line.findLastIndex((each) => each.text === " ");
      lines.push(space < 0 ? line : line.slice(0, space));
      line = space < 0 ? [] : line.slice(space + 1);
      width = widthOf(line);
    }
    line.push(glyph);
    width += glyph.width;
  }
  return [...lines, line];
}

function withEllipsis(line: Glyph[], ellipsisWidth: number, maxWidth: number): Glyph[] {
  const kept = [...line];
  while (kept.length > 0 && widthOf(kept) + ellipsisWidth > maxWidth) kept.pop();
  return [...kept, { text: "…", color: kept.at(-1)?.color, width: ellipsisWidth }];
}

function joinRuns(line: Glyph[], left: number, y: number): PlacedRun[] {
  const runs: PlacedRun[] = [];
  let x = left;
  for (const { text, color, width } of line) {
    const last = runs.at(-1);
    if (last && last.color === color) last.text += text;
    else runs.push({ text, color, x, y });
    x += width;
  }
  return runs;
}

function layOutAt(fontSize: number, node: SceneNode, runs: Run[], measure: Measure): TextLayout {
  const width = node.width - node.paddingLeft - node.paddingRight;
  const height = node.height - node.paddingTop - node.paddingBottom;
  const lineHeight = fontSize * LINE_HEIGHT;
  const pitch = lineHeight * node.lineSpacing;
  const glyphs = runs.flatMap(({ text, color }) =>
    [...text].map((each) => ({ text: each, color, width: measure(each, fontSize, node.bold) })),
  );
  let lines = breakLines(glyphs, width);
  const room = Math.max(0, Math.floor((height - lineHeight + SLACK) / pitch) + 1);
  const overflows = lines.length > room || lines.some((line) => widthOf(line) > width + SLACK);
  if (lines.length > room && node.overflow !== "spill") {
    lines = lines.slice(0, room);
    if (node.overflow === "ellipsis" && room > 0) {
      lines[room - 1] = withEllipsis(lines[room - 1], measure("…", fontSize, node.bold), width);
    }
  }
  const top = node.paddingTop + (height - lineHeight - (lines.length - 1) * pitch) * node.alignY;
  const placed = lines.flatMap((line, row) =>
    joinRuns(
      line,
      node.paddingLeft + (width - widthOf(line)) * node.alignX,
      top + row * pitch + lineHeight / 2,
    ),
  );
  return { fontSize, runs: placed, overflows };
}

export function runsOf(node: SceneNode): Run[] {
  const text = node.text.slice(0, MAX_CHARACTERS).replaceAll("\r", "");
  return node.richText ? parseRichText(text) : [{ text }];
}

/** Lays a label out at the largest allowed size that fits, or else at the smallest. */
export function layOutText(node: SceneNode, measure: Measure): TextLayout {
  const runs = runsOf(node);
  let layout = layOutAt(Math.min(node.fontSize, MAX_FONT_SIZE), node, runs, measure);
  while (layout.overflows && layout.fontSize - 1 >= Math.max(node.minFontSize, 1)) {
    layout = layOutAt(layout.fontSize - 1, node, runs, measure);
  }
  return layout;
}

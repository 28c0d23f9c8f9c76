import { clamp } from "../../core/numbers";
import { textHeight } from "../cards/text-fit";
import { safeCorner } from "../kit/safe-area";
import type { Point } from "../kit/stage";
import type { Ui } from "../kit/ui";

const WIDTH = 430;
const PADDING = { x: 16, y: 12 };
const FONT_SIZE = 22;
const MARGIN = 12;

/** Shows lines beside a thing `reach` pixels in radius, on whichever side has more room; no lines hide it. */
export function drawTooltip(
  tooltip: Ui["Fight"]["Tooltip"],
  lines: readonly string[],
  beside: Point,
  reach: number,
): void {
  tooltip.show(lines.length > 0);
  if (lines.length === 0) return;
  const words = lines.join("\n");
  const height = textHeight(words, FONT_SIZE, WIDTH - 2 * PADDING.x) + 2 * PADDING.y;
  const bottom = safeCorner().y + MARGIN;
  const x = beside.x + (beside.x > 0 ? -1 : 1) * (reach + MARGIN + WIDTH / 2);
  tooltip.resize(WIDTH, height).move(x, clamp(beside.y - height / 2, bottom, -bottom - height));
  tooltip.Words.text(words);
}

import { fittingSize } from "../cards/text-fit";
import type { Widget } from "../kit/widget";

/** Writes at the largest size, from `largest` down, that fits the label's box. */
export function fit(label: Widget, words: string, largest: number): Widget {
  const box = label.entity.UITransformComponent.RectSize;
  return label.text(words).fontSize(fittingSize(words, box.x, box.y, largest));
}

export function drawHeadings(page: Widget, heading: string, caption: string): void {
  page.child("Plate").show(heading !== "");
  fit(page.child("Heading"), heading, 42);
  fit(page.child("Caption"), caption, 28);
}

import { fittingSize } from "../cards/text-fit";
import type { Handle, Widget } from "../kit/widget";

/** Writes at the largest size, from `largest` down, that fits the label's box. */
export function fit(label: Widget, words: string, largest: number): Widget {
  const box = label.entity.UITransformComponent.RectSize;
  return label.text(words).fontSize(fittingSize(words, box.x, box.y, largest));
}

type Headings = Handle<{ Plate: true; Heading: true; Caption: true }>;

export function drawHeadings(page: Headings, heading: string, caption: string): void {
  page.Plate.show(heading !== "");
  fit(page.Heading, heading, 42);
  fit(page.Caption, caption, 28);
}

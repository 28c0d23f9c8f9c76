import { PALETTE } from "../../content/palette";
import { clamp } from "../../core/numbers";
import type { Handle, Widget } from "./widget";

// The run-time halves of the controls in ui/layouts/kit.ts.

export type Button = Handle<{ Face: true; Label: true }>;
type Bar = Handle<{ Fill: true }>;

/** A dimmed button still reports clicks, so that its screen can say why nothing happens. */
export function setButton(button: Button, label: string, isAvailable: boolean = true): void {
  button.opacity(isAvailable ? 1 : 0.5);
  button.Label.text(label).textColor(isAvailable ? PALETTE.bone : PALETTE.muted);
}

export function setBar(bar: Bar, fraction: number): void {
  bar.Fill.fill(clamp(fraction, 0, 1));
}

/** A list of any length made from one laid-out, hidden template. Rows are cloned when first needed, then reused. */
export class Rows<Row extends Widget = Widget> {
  private readonly rows: Row[] = [];

  /** `prepare` runs once for each new row: the place to add listeners. */
  constructor(
    private readonly template: Row,
    private readonly prepare?: (row: Row, index: number) => void,
  ) {}

  /** Row 0 is named after the template with a 1, as in "Offer1". */
  at(index: number): Row {
    while (this.rows.length <= index) {
      const row = this.template.clone(`${this.template.entity.Name}${this.rows.length + 1}`);
      this.prepare?.(row, this.rows.length);
      this.rows.push(row);
    }
    return this.rows[index];
  }

  draw<Item>(items: readonly Item[], drawRow: (row: Row, item: Item, index: number) => void): void {
    items.forEach((item, index) => drawRow(this.at(index).show(true), item, index));
    for (let spare = items.length; spare < this.rows.length; spare++) this.rows[spare].show(false);
  }
}

/** Where item `index` of `count` sits in a row centred on 0. */
export function centredOffset(index: number, count: number, spacing: number): number {
  return (index - (count - 1) / 2) * spacing;
}

import type { Point } from "../../arena/cues";
import { Rows } from "../kit/controls";
import { easeOut } from "../kit/motion";
import type { Widget } from "../kit/widget";
import type { View } from "./world/view";

export interface PopupLook {
  color: string;
  fontSize: number;
  seconds: number;
  /** Set for what concerns the hero: it starts this far above, and no enemy's damage number takes its place. */
  height?: number;
}

interface Popup extends Point {
  widget: Widget;
  look: PopupLook;
  age: number;
}

const MOST_POPUPS = 24;
/** World units. */
const START_HEIGHT = 0.8;
const RISE = 0.8;
const SCATTER = 0.25;
/** The last share of its life in which a popup fades, in this many steps. */
const FADING = 0.35;
const FADE_STEPS = 4;

/** Damage numbers and short words that rise from a place in the world. Past the limit, the oldest gives way. */
export class Popups {
  private readonly popups: Popup[] = [];
  private next = 0;

  constructor(template: Widget) {
    const rows = new Rows(template);
    const look = { color: "", fontSize: 0, seconds: 0 };
    for (let i = 0; i < MOST_POPUPS; i++) this.popups.push({ widget: rows.at(i), look, x: 0, y: 0, age: 0 });
  }

  add(words: string, at: Point, look: PopupLook): void {
    const popup = this.popups[this.next];
    this.next = (this.next + 1) % MOST_POPUPS;
    if (popup.age < popup.look.seconds && popup.look.height !== undefined && look.height === undefined)
      return;
    popup.look = look;
    popup.age = 0;
    popup.x = at.x + (look.height !== undefined ? 0 : (((this.next * 3) % 5) - 2) * SCATTER);
    popup.y = at.y + (look.height ?? START_HEIGHT);
    popup.widget.text(words).fontSize(look.fontSize).show(true);
  }

  draw({ x, y, canvasPerUnit }: View, delta: number): void {
    for (const popup of this.popups) {
      const { look, widget } = popup;
      if (popup.age >= look.seconds) continue;
      const progress = popup.age / look.seconds;
      const alpha = Math.min(1, Math.ceil(((1 - progress) / FADING) * FADE_STEPS) / FADE_STEPS);
      widget
        .move((popup.x - x) * canvasPerUnit, (popup.y + RISE * easeOut(progress) - y) * canvasPerUnit)
        .textColor(look.color, alpha);
      popup.age += delta;
      if (popup.age >= look.seconds) widget.show(false);
    }
  }

  clear(): void {
    for (const popup of this.popups) {
      popup.age = popup.look.seconds;
      popup.widget.show(false);
    }
  }
}

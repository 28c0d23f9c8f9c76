import type { Directed } from "../../../arena/actors";
import type { Point } from "../../../arena/cues";
import type { Art } from "../../../content/art";
import { PALETTE } from "../../../content/palette";
import { easeOut } from "../../kit/motion";
import { SpriteLayer } from "../../kit/sprite-layer";
import { drawSector } from "./shapes";
import { isInSight, ORDER } from "./view";
import type { View } from "./view";

/** A picture that grows from one share of its size to another while it fades. */
export interface EffectLook {
  art: Art;
  color: string;
  seconds: number;
  from: number;
  to: number;
  /** Below 1 for what is large, so that no danger hides under it. */
  alpha?: number;
}

interface Effect extends Point {
  look: EffectLook;
  size: number;
  degrees: number;
  age: number;
}

/** The ground that a minion's sweep has struck. */
interface Sweep extends Point, Directed {
  range: number;
  degrees: number;
  age: number;
}

const MOST_EFFECTS = 40;
const SWEEP = { color: PALETTE.soul, seconds: 0.35, alpha: 0.4 };

/** Sparks, puffs and blasts. Past the limit a new one takes the place of the oldest. */
export class Effects {
  private readonly layer = new SpriteLayer(ORDER.effects, MOST_EFFECTS, 6);
  private effects: Effect[] = [];
  private sweeps: Sweep[] = [];
  private next = 0;

  constructor(private readonly view: View) {}

  add(look: EffectLook, x: number, y: number, size: number, degrees: number): void {
    if (!isInSight(this.view, x, y, size)) return;
    this.effects[this.next] = { look, x, y, size, degrees, age: 0 };
    this.next = (this.next + 1) % MOST_EFFECTS;
  }

  addSweep({ x, y }: Point, { dirX, dirY }: Directed, range: number, degrees: number): void {
    if (isInSight(this.view, x, y, range)) this.sweeps.push({ x, y, dirX, dirY, range, degrees, age: 0 });
  }

  draw(delta: number): void {
    const { layer } = this;
    layer.begin();
    for (const effect of this.effects) {
      const { look } = effect;
      if (effect.age >= look.seconds) continue;
      const progress = effect.age / look.seconds;
      const size = effect.size * (look.from + (look.to - look.from) * easeOut(progress));
      layer
        .next()
        .draw(look.art, effect.x, effect.y, size, size)
        .rotate(effect.degrees)
        .tint(look.color, (look.alpha ?? 1) * (1 - progress * progress));
      effect.age += delta;
    }
    while (this.sweeps.length > 0 && this.sweeps[0].age >= SWEEP.seconds) this.sweeps.shift();
    for (const sweep of this.sweeps) {
      const alpha = SWEEP.alpha * (1 - sweep.age / SWEEP.seconds);
      drawSector({ layer, color: SWEEP.color, alpha }, sweep, sweep.range, sweep.degrees);
      sweep.age += delta;
    }
    layer.end();
  }

  clear(): void {
    this.effects = [];
    this.sweeps = [];
    this.next = 0;
    this.layer.clear();
  }
}

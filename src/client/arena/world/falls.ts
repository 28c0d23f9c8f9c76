import type { Point } from "../../../arena/cues";
import type { Art } from "../../../content/art";
import { KeptSprites } from "../../kit/kept-sprites";
import { easeOut } from "../../kit/motion";
import { clipSeconds } from "../../kit/picture-fit";
import { LIFT, SIZE_PER_RADIUS } from "./figures";
import { isInSight, ORDER } from "./view";
import type { View } from "./view";

interface Fall extends Point {
  art: Art;
  tint: string;
  size: number;
  /** Towards the hero. */
  facing: number;
  seconds: number;
  age: number;
}

const MOST_FALLS = 24;
const SECONDS = { common: 0.6, boss: 1.6 };
/** A fall is drawn in so many frames, and toppling takes this share of it. */
const FRAMES_PER_SECOND = 20;
const TOPPLING = 0.5;
/** In sizes. */
const THROW = 0.45;

/** The dead, whom the simulation has already forgotten: each plays its clip or topples, and fades. */
export class Falls {
  private readonly sprites = new KeptSprites<Fall>(ORDER.pickups, MOST_FALLS + 1);
  private falls: Fall[] = [];

  constructor(private readonly view: View) {}

  /** False if it is out of sight, or too many are falling. */
  add(art: Art, tint: string, { x, y }: Point, radius: number, isBoss: boolean): boolean {
    const size = radius * SIZE_PER_RADIUS;
    if (!isInSight(this.view, x, y, size) || (this.falls.length >= MOST_FALLS && !isBoss)) return false;
    const seconds = isBoss ? SECONDS.boss : SECONDS.common;
    this.falls.push({ art, tint, x, y, size, facing: x < this.view.x ? 1 : -1, seconds, age: 0 });
    return true;
  }

  draw(delta: number): void {
    if (this.falls.some(({ age, seconds }) => age >= seconds))
      this.falls = this.falls.filter(({ age, seconds }) => age < seconds);
    this.sprites.begin();
    for (const fall of this.falls) {
      this.drawFall(fall);
      fall.age += delta;
    }
    this.sprites.end();
  }

  clear(): void {
    this.falls = [];
    this.sprites.clear();
  }

  private drawFall(fall: Fall): void {
    const { art, tint, x, y, size, facing, seconds, age } = fall;
    const progress = Math.floor(age * FRAMES_PER_SECOND) / FRAMES_PER_SECOND / seconds;
    const clip = clipSeconds(art, "die");
    const toppled = clip === undefined ? easeOut(Math.min(1, progress / TOPPLING)) : 0;
    this.sprites
      .of(fall)
      .turn(facing > 0, 90 * facing * toppled)
      .playRate(clip === undefined ? 1 : clip / seconds)
      .draw(
        art,
        x - facing * size * THROW * toppled,
        y + size * LIFT * (1 - toppled),
        size,
        size,
        clip === undefined ? undefined : "die",
      )
      .tint(tint, Math.min(1, (1 - progress) / (1 - TOPPLING)));
  }
}

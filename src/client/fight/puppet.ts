// How one creature on the card table moves: it breathes, and plays one act at a time.
import type { Art } from "../../content/art";
import type { Pose } from "../../content/art-library/types";
import { mix } from "../kit/motion";
import { clipSeconds } from "../kit/picture-fit";
import { currentSettings, fightSpeed } from "../kit/preferences";
import type { Point } from "../kit/stage";
import type { Widget } from "../kit/widget";

/** Pixels towards the enemy and upwards, a factor on its height, degrees backwards about its feet, and opacity. */
type Stance = [forward: number, up: number, tall: number, lean: number, alpha: number];

interface Act {
  /** Where the picture has this clip, it does the leaning and the squashing. */
  pose?: Pose;
  /** Where it begins, if not wherever the last act has left it. */
  from?: Stance;
  keys: [seconds: number, stance: Stance][];
}

const AT_REST: Stance = [0, 0, 1, 0, 1];

/** When the blow of a `strike` or a `cast` lands. */
export const CONTACT_SECONDS = 0.2;

// prettier-ignore
const ACTS = {
  enter: { pose: "move", from: [-150, 0, 1, 0, 0], keys: [
    [0.12, [-110, 16, 1.03, -5, 0.6]], [0.24, [-70, 0, 0.96, 3, 1]], [0.36, [-30, 16, 1.03, -5, 1]], [0.5, AT_REST],
  ] },
  rise: { from: [0, 0, 0.1, 0, 0], keys: [[0.1, [0, 0, 0.2, 0, 1]], [0.32, [0, 14, 1.18, 0, 1]], [0.46, AT_REST]] },
  strike: { pose: "attack", keys: [
    [0.14, [-30, 0, 0.9, 12, 1]], [CONTACT_SECONDS, [130, 10, 1.05, -16, 1]], [0.28, [115, 0, 0.97, -8, 1]],
    [0.5, AT_REST],
  ] },
  cast: { pose: "attack", keys: [[0.1, [0, 0, 0.86, 0, 1]], [CONTACT_SECONDS, [8, 34, 1.1, 5, 1]], [0.45, AT_REST]] },
  flinch: { pose: "hit", from: [-16, 0, 0.88, 8, 1], keys: [[0.08, [-42, 0, 0.94, 13, 1]], [0.34, AT_REST]] },
  brace: { from: [-12, 0, 0.95, 2, 1], keys: [[0.22, AT_REST]] },
  fall: { pose: "die", from: [-16, 0, 0.88, 8, 1], keys: [
    [0.14, [-20, 26, 1, 28, 1]], [0.34, [10, 30, 1, 86, 1]], [0.43, [14, 40, 1, 76, 1]], [0.54, [16, 30, 1, 86, 1]],
    [0.9, [16, 30, 1, 86, 0]],
  ] },
  melt: { keys: [[0.2, [0, 46, 1.1, -20, 1]], [0.55, [0, 30, 0.4, 40, 0]]] },
} satisfies Record<string, Act>;

export type ActId = keyof typeof ACTS;

const BREATH = { depth: 0.018, rate: 2.2 };
const FLASH = { color: "#ff5c5c", seconds: 0.1 };
/** A clip is given this much longer than its act, so that it does not start over. */
const CLIP_SLACK = 1.25;

/** A picture on its feet. `facing` is 1 for right and -1 for left. */
export interface Figure {
  art: Art;
  tint: string;
  height: number;
  facing: number;
}

function lengthOf({ keys }: Act): number {
  return keys[keys.length - 1][0];
}

export class Puppet {
  private readonly stance: Stance = [...AT_REST];
  private from: Stance = AT_REST;
  private act?: Act;
  private pace = 1;
  private elapsed = 0;
  private flashLeft = 0;

  /** `seconds` keeps a row of creatures from breathing in step. */
  constructor(private seconds: number) {}

  /** A `pace` of 2 plays it in half the time. Only rising ends a fall. */
  play(id: ActId, pace: number = 1): void {
    if (this.act === ACTS.fall && id !== "rise") return;
    this.act = ACTS[id];
    this.from = this.act.from ?? [...this.stance];
    this.pace = pace;
    this.elapsed = 0;
    if ((id === "flinch" || id === "fall") && currentSettings().flashes) this.flashLeft = FLASH.seconds;
  }

  update(delta: number): void {
    const { act, stance } = this;
    this.seconds += delta;
    this.flashLeft -= delta;
    if (act === undefined) return;
    this.elapsed = Math.min(this.elapsed + delta * this.pace, lengthOf(act));
    const next = act.keys.findIndex(([seconds]) => seconds >= this.elapsed);
    const [endsAt, to] = act.keys[next];
    const [beganAt, from] = next === 0 ? [0, this.from] : act.keys[next - 1];
    const progress = (this.elapsed - beganAt) / (endsAt - beganAt);
    for (let part = 0; part < stance.length; part++)
      stance[part] = mix(from[part], to[part], progress * progress * (3 - 2 * progress));
    if (this.elapsed === lengthOf(act) && this.alpha() > 0) this.act = undefined;
  }

  alpha(): number {
    return this.stance[4];
  }

  /** It has fallen or melted, and nothing is left of it. */
  isGone(): boolean {
    return this.act !== undefined && this.elapsed === lengthOf(this.act);
  }

  pose(): Pose | undefined {
    return this.isGone() ? undefined : this.act?.pose;
  }

  tint(own: string): string {
    return this.flashLeft > 0 ? FLASH.color : own;
  }

  draw(body: Widget, { art, tint, height, facing }: Figure, feet: Point): void {
    const pose = this.pose();
    const seconds = pose === undefined ? undefined : clipSeconds(art, pose);
    if (seconds === undefined) body.image(art).playRate(1);
    else
      body.image(art, pose).playRate((seconds * this.pace * fightSpeed()) / lengthOf(this.act!) / CLIP_SLACK);
    body.resize((height * art.width) / art.height, height).tint(this.tint(tint));
    // It slides as it topples, so that it comes to lie where it stood.
    const slide = seconds !== undefined || this.isGone() ? 0 : (height / 2) * (this.stance[3] / 90) ** 2;
    this.place(body, facing, { x: feet.x + facing * slide, y: feet.y }, seconds !== undefined);
  }

  /** What moves by itself, as a clip or an avatar does, is only carried about. */
  place(body: Widget, facing: number, feet: Point, movesItself: boolean): void {
    // One that will return waits on its feet.
    const [forward, up, squash, lean] = this.isGone() ? AT_REST : this.stance;
    const tall = movesItself ? 1 : squash + BREATH.depth * Math.sin(this.seconds * BREATH.rate);
    const wide = Math.min(1.12, 2 - tall);
    const x = feet.x + facing * forward;
    // Every creature is drawn facing left.
    if (movesItself) body.stand(x, feet.y, -facing, 1);
    else body.stand(x, feet.y + up, -facing * wide, tall, facing * lean);
  }
}

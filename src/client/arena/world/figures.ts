// The poses of everything that walks: its clips where it has them, and else one still, hopping, leaning and squashed.
// All but its place changes in steps, since each change is a call to the engine.
import type { Body, Foe, Minion } from "../../../arena/actors";
import { isThrall } from "../../../arena/legion/legion";
import { TICKS_PER_SECOND } from "../../../arena/time";
import { ART } from "../../../content/art";
import type { Art } from "../../../content/art";
import type { Pose } from "../../../content/art-library/types";
import { PALETTE } from "../../../content/palette";
import { foeArt, foeTint } from "../../kit/foe-look";
import { clipSeconds } from "../../kit/picture-fit";
import { legionTint } from "../../kit/legion-tint";
import type { Sprite } from "../../kit/sprite";
import type { View } from "./view";

export const SIZE_PER_RADIUS = 3.5;
/** A picture's centre stands this share of its size above the body's. */
export const LIFT = 0.2;

const FLASH_TICKS = 4;
const FLASH_COLOR = "#ff5c5c";
const SQUASH = 0.16;
const LUNGE_TICKS = 6;
const LUNGE = 0.3;
/** Degrees backwards. */
const LEAN = { step: 5, windUp: 14, strike: -16, flinch: 12 };
/** Factors on the height of one that stands, each held for `ticks`. */
const BREATH = { heights: [1, 1.02, 1.04, 1.02], ticks: 10 };
/** What is this large is hit all the time, and would do nothing but flinch. */
const UNSHAKEN_RADIUS = 0.7;
const CROUCH = 0.9;
/** An attack's clip is played over these ticks after the blow, where no wind-up has begun it. */
const ATTACK_TICKS = 12;
const HOP = 0.07;
/** Radians a tick; a hop is half a turn. */
const STRIDE = 0.42;
/** The square of the shortest step that counts as walking. */
const WALKING = 0.0009;
const RISING_TICKS = 8;
const WIND_UP_COLOR = "#ffd27a";
const POISON_COLOR = "#9be564";
const THRALL = { color: PALETTE.soul, size: 0.8, alpha: 0.7 };
/** A minion that stays without a slot of its own, such as the consort. */
const FAVOURITE = { color: PALETTE.gold, size: 1.3, alpha: 1 };
const ENLISTED = { color: undefined, size: 1, alpha: 1 };
const FADED_ALPHA = 0.25;

export function poseOf(body: Body, { now }: View, isWindingUp: boolean): Pose | undefined {
  if (isWindingUp) return "attack";
  if (now - body.hitAt < FLASH_TICKS && body.radius < UNSHAKEN_RADIUS) return "hit";
  if (now - body.struckAt < ATTACK_TICKS) return "attack";
  const dx = body.x - body.prevX;
  const dy = body.y - body.prevY;
  return dx * dx + dy * dy > WALKING ? "move" : undefined;
}

/** `offset` keeps a crowd out of step; `growth` scales the figure about its feet. */
export function drawFigure(
  sprite: Sprite,
  art: Art,
  body: Body,
  view: View,
  offset: number,
  growth: number,
  isWindingUp: boolean = false,
): Sprite {
  const { prevX, prevY, facing } = body;
  const { now, blend } = view;
  const pose = poseOf(body, view, isWindingUp);
  const size = body.radius * SIZE_PER_RADIUS * growth;
  const sinceBlow = now - body.struckAt;
  const isStriking = sinceBlow < LUNGE_TICKS;
  const x =
    prevX + (body.x - prevX) * blend + (isStriking ? (1 - sinceBlow / LUNGE_TICKS) * LUNGE * facing : 0);
  const y = prevY + (body.y - prevY) * blend + size * LIFT;
  const seconds = pose === undefined ? undefined : clipSeconds(art, pose);
  if (seconds !== undefined) {
    const rate = pose === "attack" && !isWindingUp ? (seconds * TICKS_PER_SECOND) / ATTACK_TICKS : 1;
    return sprite
      .turn(facing > 0, 0)
      .playRate(rate)
      .draw(art, x, y, size, size, pose);
  }
  let [tall, lean, hop] = [1, 0, 0];
  if (pose === "hit") [tall, lean] = [1 - SQUASH, LEAN.flinch];
  else if (isStriking) lean = LEAN.strike;
  else if (isWindingUp) [tall, lean] = [CROUCH, LEAN.windUp];
  else if (pose === undefined)
    tall = BREATH.heights[Math.floor(now / BREATH.ticks + offset) % BREATH.heights.length];
  else if (pose === "move") {
    const swing = Math.sin(now * STRIDE + offset);
    hop = Math.abs(swing) * HOP;
    lean = swing > 0 ? LEAN.step : -LEAN.step;
  }
  return sprite
    .turn(facing > 0, lean * facing)
    .playRate(1)
    .draw(art, x, y + size * (hop + (tall - 1) / 2), size * (2 - tall), size * tall);
}

export function flashOr(color: string, body: Body, view: View): string {
  return view.flashes && view.now - body.hitAt < FLASH_TICKS ? FLASH_COLOR : color;
}

export function drawFoe(sprite: Sprite, foe: Foe, view: View): void {
  const isSignalling = foe.act === "windUp" || foe.act === "roar";
  const growth = isSignalling ? (Math.floor(view.now / 2) % 2 === 0 ? 1.07 : 1.13) : 1;
  const color = view.now < foe.extra.poisonUntil ? POISON_COLOR : foeTint(foe.id);
  drawFigure(sprite, foeArt(foe.id), foe, view, foe.slot, growth, isSignalling).tint(
    flashOr(isSignalling ? WIND_UP_COLOR : color, foe, view),
    view.now < foe.fadedUntil ? FADED_ALPHA : 1,
  );
}

export function drawMinion(sprite: Sprite, minion: Minion, view: View): void {
  const { color, size, alpha } = isThrall(minion) ? THRALL : minion.slots === 0 ? FAVOURITE : ENLISTED;
  const growth = size * Math.min(1, (view.now - minion.bornAt + 2) / RISING_TICKS);
  drawFigure(sprite, ART[minion.id], minion, view, minion.slot, growth).tint(
    flashOr(minion.refining ? PALETTE.violet : (color ?? legionTint()), minion, view),
    alpha,
  );
}

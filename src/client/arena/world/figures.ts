// The poses of everything that walks. Each picture is one still, so all its life comes from how it is moved.
import type { Body, Foe, Minion } from "../../../arena/actors";
import { isThrall } from "../../../arena/legion/legion";
import { ART } from "../../../content/art";
import type { Art } from "../../../content/art";
import { PALETTE } from "../../../content/palette";
import { foeArt, foeTint } from "../../kit/foe-look";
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
const ENLISTED = { color: PALETTE.white, size: 1, alpha: 1 };
const FADED_ALPHA = 0.25;

/** `offset` keeps a crowd out of step; `growth` scales the figure about its feet. */
export function drawFigure(
  sprite: Sprite,
  art: Art,
  body: Body,
  view: View,
  offset: number,
  growth: number,
): Sprite {
  const { prevX, prevY, facing } = body;
  const { now, blend } = view;
  const dx = body.x - prevX;
  const dy = body.y - prevY;
  const size = body.radius * SIZE_PER_RADIUS * growth;
  const hop = dx * dx + dy * dy > WALKING ? Math.abs(Math.sin(now * STRIDE + offset)) * HOP : 0;
  const sinceBlow = now - body.struckAt;
  const lunge = sinceBlow < LUNGE_TICKS ? (1 - sinceBlow / LUNGE_TICKS) * LUNGE * facing : 0;
  const squash = now - body.hitAt < FLASH_TICKS ? SQUASH : 0;
  const x = prevX + dx * blend + lunge;
  const y = prevY + dy * blend + size * (LIFT + hop);
  return sprite.draw(art, x, y, size * (1 + squash), size * (1 - squash)).flip(facing > 0);
}

export function flashOr(color: string, body: Body, view: View): string {
  return view.now - body.hitAt < FLASH_TICKS ? FLASH_COLOR : color;
}

export function drawFoe(sprite: Sprite, foe: Foe, view: View): void {
  const isSignalling = foe.act === "windUp" || foe.act === "roar";
  const growth = isSignalling ? 1.1 + 0.04 * Math.sin(view.now * 1.5) : 1;
  const color = view.now < foe.poisonUntil ? POISON_COLOR : foeTint(foe.id);
  drawFigure(sprite, foeArt(foe.id), foe, view, foe.slot, growth).tint(
    flashOr(isSignalling ? WIND_UP_COLOR : color, foe, view),
    view.now < foe.fadedUntil ? FADED_ALPHA : 1,
  );
}

export function drawMinion(sprite: Sprite, minion: Minion, view: View): void {
  const { color, size, alpha } = isThrall(minion) ? THRALL : minion.slots === 0 ? FAVOURITE : ENLISTED;
  const growth = size * Math.min(1, (view.now - minion.bornAt + 2) / RISING_TICKS);
  drawFigure(sprite, ART[minion.id], minion, view, minion.slot, growth).tint(
    flashOr(minion.refining ? PALETTE.violet : color, minion, view),
    alpha,
  );
}

import type { Hero } from "../../../arena/actors";
import { levelCost } from "../../../arena/hero/levels";
import type { Arena } from "../../../arena/state";
import { ticksOf } from "../../../arena/time";
import { swingPhase } from "../../../arena/hero/staff";
import { WEAPONS } from "../../../content/arena/weapons";
import type { Staff } from "../../../content/arena/weapons";
import { ART } from "../../../content/art";
import type { Art } from "../../../content/art";
import { PALETTE } from "../../../content/palette";
import { heroArt } from "../../kit/hero-look";
import { easeOut } from "../../kit/motion";
import type { Sprite } from "../../kit/sprite";
import { SpriteLayer } from "../../kit/sprite-layer";
import { drawFigure, flashOr, LIFT, poseOf, SIZE_PER_RADIUS } from "./figures";
import { drawSector } from "./shapes";
import { StageAvatar } from "./stage-avatar";
import { degreesOf, ORDER } from "./view";
import type { View } from "./view";
import { XpRing } from "./xp-ring";

/** The hero is drawn a little larger than others of the same radius, to be found in a crowd. */
const STATURE = 1.15;
const BLINK_TICKS = 2;
const FEET = 0.3;
const SWING_ALPHA = { active: 0.45, other: 0.15 };
const POINTER_DISTANCE = 1.25;
const POINTER_SIZE = 0.32;

/** The necromancer, with the XP ring, the aim and the staff's swing. */
export class HeroBody {
  private readonly figure = new SpriteLayer(ORDER.hero);
  private readonly avatar = new StageAvatar();
  private readonly weapon = new SpriteLayer(ORDER.shots, 1, 1);
  private readonly ring = new XpRing();

  /** `fall` goes from 0 to 1 while the hero dies. */
  draw(arena: Arena, view: View, fall: number): void {
    const { hero, growth } = arena;
    const isBlinking = fall === 0 && view.now < hero.invulnerableUntil;
    const alpha = isBlinking && (!view.flashes || Math.floor(view.now / BLINK_TICKS) % 2 === 1) ? 0.4 : 1;
    const tint = flashOr(PALETTE.white, hero, view);
    this.figure.begin();
    if (!this.avatar.draw(view, hero.facing, fall > 0 ? "die" : poseOf(hero, view, false), tint, alpha))
      this.drawPicture(heroArt(arena.setup.lineage), hero, view, fall).tint(tint, alpha);
    this.figure.end();
    this.weapon.begin();
    if (arena.outcome === undefined) this.drawWeapon(arena, view);
    this.weapon.end();
    if (arena.setup.mode === "survival")
      this.ring.draw(view.x, view.y - FEET, growth.xp / levelCost(growth.level));
  }

  clear(): void {
    this.figure.clear();
    this.avatar.hide();
    this.weapon.clear();
    this.ring.clear();
  }

  private drawPicture(art: Art, hero: Hero, view: View, fall: number): Sprite {
    const sprite = this.figure.next();
    if (fall === 0) return drawFigure(sprite, art, hero, view, 0, STATURE);
    const size = hero.radius * SIZE_PER_RADIUS * STATURE;
    return sprite
      .turn(hero.facing > 0, 90 * hero.facing * easeOut(fall))
      .draw(art, view.x, view.y + size * LIFT * (1 - fall), size, size);
  }

  private drawWeapon(arena: Arena, { x, y, now }: View): void {
    const { aimX, aimY, swingX, swingY, struckAt, attackReadyAt } = arena.hero;
    const phase = swingPhase(arena);
    if (phase === undefined) {
      this.weapon
        .next()
        .draw(
          ART.arrowHead,
          x + aimX * POINTER_DISTANCE,
          y + aimY * POINTER_DISTANCE,
          POINTER_SIZE,
          POINTER_SIZE,
        )
        .rotate(degreesOf(aimX, aimY))
        .tint(PALETTE.soul, now < attackReadyAt ? 0.3 : 0.9);
      return;
    }
    const { range, degrees, windUp } = WEAPONS[arena.setup.weapon] as Staff;
    const reach = range * Math.min(1, (now - struckAt + 1) / (ticksOf(windUp) + 1));
    const ink = {
      layer: this.weapon,
      color: PALETTE.soul,
      alpha: phase === "active" ? SWING_ALPHA.active : SWING_ALPHA.other,
    };
    drawSector(ink, { x, y, dirX: swingX, dirY: swingY }, reach, degrees);
  }
}

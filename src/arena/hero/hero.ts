import { EXPLODE, HERO } from "../../content/arena/rules";
import type { Hero } from "../actors";
import { isCharging } from "./explode";
import { slide } from "../world/field";
import { HEADING_X, HEADING_Y } from "../world/heading";
import { headingOfMove, STANDING } from "../stream/input";
import { noMarks } from "../world/marks";
import type { Arena } from "../state";
import { LONG_AGO, TICKS_PER_SECOND } from "../time";

export function createHero(hp: number, maxHp: number): Hero {
  return {
    x: 0,
    y: 0,
    prevX: 0,
    prevY: 0,
    dirX: 1,
    dirY: 0,
    facing: 1,
    radius: HERO.radius,
    hp,
    maxHp,
    hitAt: LONG_AGO,
    struckAt: LONG_AGO,
    velocityX: 0,
    velocityY: 0,
    aimX: 1,
    aimY: 0,
    invulnerableUntil: 0,
    attackReadyAt: 0,
    swingX: 1,
    swingY: 0,
    swingMarks: noMarks(undefined),
  };
}

/** Changes the velocity towards a wanted one by `most` at most. */
function accelerate(hero: Hero, wantedX: number, wantedY: number, most: number): void {
  const dx = wantedX - hero.velocityX;
  const dy = wantedY - hero.velocityY;
  const change = Math.sqrt(dx * dx + dy * dy);
  const share = change > most ? most / change : 1;
  hero.velocityX += dx * share;
  hero.velocityY += dy * share;
}

export function moveHero(arena: Arena, move: number): void {
  const { hero } = arena;
  const { moveSpeed } = arena.stats;
  if (move === STANDING) {
    accelerate(hero, 0, 0, moveSpeed / (HERO.stopSeconds * TICKS_PER_SECOND));
  } else {
    const heading = headingOfMove(move);
    const speed = isCharging(arena) ? moveSpeed * EXPLODE.chargingSpeed : moveSpeed;
    hero.dirX = HEADING_X[heading];
    hero.dirY = HEADING_Y[heading];
    accelerate(
      hero,
      hero.dirX * speed,
      hero.dirY * speed,
      moveSpeed / (HERO.accelerationSeconds * TICKS_PER_SECOND),
    );
  }
  hero.prevX = hero.x;
  hero.prevY = hero.y;
  hero.x += hero.velocityX / TICKS_PER_SECOND;
  hero.y += hero.velocityY / TICKS_PER_SECOND;
  slide(arena.field, hero, hero.radius, 0);
}

import type { Perks } from "../../content/arena/perks";
import { WEAPONS } from "../../content/arena/weapons";
import type { Foe } from "../actors";
import type { Arena } from "../state";
import { TICKS_PER_SECOND } from "../time";
import { distanceBetween, isInArc } from "../world/geometry";
import { findFoesNear } from "../world/nearby";
import { fire } from "../world/shots";
import { weaponDamage, type WeaponRules } from "./weapon-rules";

function pierceWith(perks: Perks): number {
  return WEAPONS.arrow.piercePerRank * perks.weaponRank;
}

function preyInAim(arena: Arena): Foe | undefined {
  const { hero } = arena;
  const { range, homingDegrees } = WEAPONS.arrow;
  const found = findFoesNear(arena, hero, range);
  let prey: Foe | undefined = undefined;
  let least = 0;
  for (let i = 0; i < found; i++) {
    const foe = arena.near[i];
    const distance = distanceBetween(hero, foe);
    if (prey !== undefined && distance >= least) continue;
    if (!isInArc(hero.aimX, hero.aimY, 2 * homingDegrees, foe.x - hero.x, foe.y - hero.y)) continue;
    prey = foe;
    least = distance;
  }
  return prey;
}

function shoot(arena: Arena): void {
  const { hero, perks } = arena;
  const { arrow } = WEAPONS;
  const shot = fire(arena, "soulArrow", hero, hero.aimX, hero.aimY, arrow.speed, arrow.range);
  shot.radius = arrow.size / 2;
  shot.damage = weaponDamage(arrow, perks);
  shot.pierceLeft = pierceWith(perks);
  shot.turn = arrow.turnDegrees / TICKS_PER_SECOND;
  shot.mostBend = arrow.homingDegrees;
  shot.target = preyInAim(arena);
  shot.targetSerial = shot.target?.serial ?? 0;
}

export const SOUL_ARROW: WeaponRules = {
  figures: (perks) => ({ damage: weaponDamage(WEAPONS.arrow, perks), pierce: pierceWith(perks) }),
  attack: shoot,
};

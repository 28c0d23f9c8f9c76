import type { Perks } from "../../content/arena/perks";
import type { SoulArrow } from "../../content/arena/weapons";
import type { Foe } from "../actors";
import type { Arena } from "../state";
import { TICKS_PER_SECOND } from "../time";
import { distanceBetween, isInArc } from "../world/geometry";
import { findFoesNear } from "../world/nearby";
import { fire } from "../world/fire";
import { weaponDamage, type WeaponRules } from "./weapon-rules";

function pierceWith(arrow: SoulArrow, perks: Perks): number {
  return arrow.piercePerRank * perks.weaponRank;
}

function preyInAim(arena: Arena, { range, homingDegrees }: SoulArrow): Foe | undefined {
  const { hero } = arena;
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

function shoot(arena: Arena, arrow: SoulArrow): void {
  const { hero, perks } = arena;
  const shot = fire(arena, "soulArrow", hero, hero.aimX, hero.aimY, arrow.speed, arrow.range);
  shot.radius = arrow.size / 2;
  shot.damage = weaponDamage(arrow, perks, arena.corpses);
  shot.pierceLeft = pierceWith(arrow, perks);
  shot.shatter = arrow.shatter;
  shot.turn = arrow.turnDegrees / TICKS_PER_SECOND;
  shot.mostBend = arrow.homingDegrees;
  shot.target = preyInAim(arena, arrow);
  shot.targetSerial = shot.target?.serial ?? 0;
}

export const SOUL_ARROW: WeaponRules<SoulArrow> = {
  figures: (arrow, perks) => ({ damage: weaponDamage(arrow, perks, 0), pierce: pierceWith(arrow, perks) }),
  attack: shoot,
};

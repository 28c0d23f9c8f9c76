import type { Perks } from "../../content/arena/perks";
import { type Staff, WEAPONS } from "../../content/arena/weapons";
import { addCue } from "../cues";
import { hurtFoe, knockFoe } from "../harm";
import type { Arena } from "../state";
import { ticksOf } from "../time";
import { isInArc } from "../world/geometry";
import { isMarked, mark, noMarks } from "../world/marks";
import { findFoesNear } from "../world/nearby";
import { weaponDamage, type WeaponRules } from "./weapon-rules";

export type SwingPhase = "windUp" | "active" | "recovery";

export function swingPhase(arena: Arena): SwingPhase | undefined {
  const weapon = WEAPONS[arena.setup.weapon];
  if (weapon.kind !== "swing") return undefined;
  const { windUp, active, recovery } = weapon;
  const age = arena.tick - arena.hero.struckAt;
  if (age >= ticksOf(windUp + active + recovery)) return undefined;
  return age < ticksOf(windUp) ? "windUp" : age < ticksOf(windUp + active) ? "active" : "recovery";
}

function knockbackWith(staff: Staff, perks: Perks): number {
  return staff.knockback + staff.knockbackPerRank * perks.weaponRank;
}

function sweep(arena: Arena, staff: Staff): void {
  if (swingPhase(arena) !== "active") return;
  const { hero, perks } = arena;
  const { range, degrees } = staff;
  const found = findFoesNear(arena, hero, range);
  for (let i = 0; i < found; i++) {
    const foe = arena.near[i];
    if (isMarked(hero.swingMarks, foe.serial)) continue;
    if (!isInArc(hero.swingX, hero.swingY, degrees, foe.x - hero.x, foe.y - hero.y)) continue;
    mark(hero.swingMarks, foe.serial);
    hurtFoe(arena, foe, weaponDamage(staff, perks, arena.corpses), hero, "weapon");
    knockFoe(arena, foe, hero, knockbackWith(staff, perks));
  }
}

function beginSwing(arena: Arena): void {
  const { hero } = arena;
  hero.swingX = hero.aimX;
  hero.swingY = hero.aimY;
  noMarks(hero.swingMarks);
  addCue(arena.cues, "swing", hero, 0, "");
}

export const STAFF: WeaponRules<Staff> = {
  figures: (staff, perks) => ({
    damage: weaponDamage(staff, perks, 0),
    knockback: knockbackWith(staff, perks),
  }),
  attack: beginSwing,
  follow: sweep,
};

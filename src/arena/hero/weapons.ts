import type { Perks } from "../../content/arena/perks";
import { type Weapon, type WeaponId, WEAPONS } from "../../content/arena/weapons";
import type { Arena } from "../state";
import type { ArenaInput } from "../stream/input";
import { ticksOf } from "../time";
import { distanceBetween } from "../world/geometry";
import { HEADING_X, HEADING_Y } from "../world/heading";
import { foeNearestHero } from "../world/nearby";
import { SOUL_ARROW } from "./soul-arrow";
import { STAFF } from "./staff";
import type { WeaponRules } from "./weapon-rules";

const WEAPON_RULES = { swing: STAFF, shot: SOUL_ARROW };

/** Auto-aim starts an attack this much early, as an enemy comes nearer during a wind-up. */
const ANTICIPATION = 0.3;

function rulesOf(weapon: WeaponId): WeaponRules<Weapon> {
  return WEAPON_RULES[WEAPONS[weapon].kind] as WeaponRules<Weapon>;
}

export function weaponFigures(weapon: WeaponId, perks: Perks): Record<string, number> {
  return rulesOf(weapon).figures(WEAPONS[weapon], perks);
}

/** Aims at the nearest enemy in range, and returns whether there is one. */
function aimAtNearest(arena: Arena): boolean {
  const { hero } = arena;
  const foe = foeNearestHero(arena, hero, WEAPONS[arena.setup.weapon].range + ANTICIPATION);
  const distance = foe === undefined ? 0 : distanceBetween(hero, foe);
  hero.aimX = foe !== undefined && distance > 0 ? (foe.x - hero.x) / distance : hero.dirX;
  hero.aimY = foe !== undefined && distance > 0 ? (foe.y - hero.y) / distance : hero.dirY;
  return foe !== undefined;
}

export function wieldWeapon(arena: Arena, input: ArenaInput): void {
  const { hero, tick } = arena;
  const weapon = WEAPONS[arena.setup.weapon];
  const { attack, follow } = rulesOf(arena.setup.weapon);
  let attacks = input.attack && tick >= hero.attackReadyAt;
  if (!input.autoAim) {
    hero.aimX = HEADING_X[input.aim];
    hero.aimY = HEADING_Y[input.aim];
  } else if (tick >= hero.attackReadyAt) {
    attacks = aimAtNearest(arena) && attacks;
  }
  if (hero.aimX !== 0) hero.facing = hero.aimX < 0 ? -1 : 1;
  if (attacks) {
    hero.struckAt = tick;
    hero.attackReadyAt = tick + ticksOf(weapon.every);
    attack(arena, weapon);
  }
  follow?.(arena, weapon);
}

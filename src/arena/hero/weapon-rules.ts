import type { Perks } from "../../content/arena/perks";
import type { Weapon } from "../../content/arena/weapons";
import type { Arena } from "../state";

/** What one kind of weapon does. Aiming and the wait between attacks are the same for all. */
export interface WeaponRules<Kind extends Weapon> {
  /** Its numbers with these perks, by the names that the text of its level-up choice uses. */
  figures: (weapon: Kind, perks: Perks) => Record<string, number>;
  /** Begins an attack along the hero's aim. */
  attack: (arena: Arena, weapon: Kind) => void;
  /** Runs in every tick, for an attack that takes time. */
  follow?: (arena: Arena, weapon: Kind) => void;
}

export function weaponDamage(weapon: Weapon, perks: Perks, corpses: number): number {
  return (
    weapon.damage + weapon.damagePerRank * perks.weaponRank + perks.weaponDamage + perks.reaping * corpses
  );
}

// How the arena's content is shown. None of it changes a run.
import type { ArtId } from "../art";
import { PALETTE } from "../palette";
import type { HazardLook } from "./attack-kinds";
import type { FormationId } from "./formations";
import type { MetaId } from "./meta-upgrades";
import type { UpgradeCategory } from "./upgrade-kinds";
import type { UpgradeId } from "./upgrades";
import type { WeaponId } from "./weapons";

/** A weapon that is not listed shows a sword. */
export const WEAPON_ICONS: Partial<Record<WeaponId, ArtId>> = { staff: "staff", arrow: "soulArrow" };

export const FORMATION_ICONS: Record<FormationId, ArtId> = {
  phalanx: "phalanx",
  charge: "wedge",
  circle: "encircle",
};

export const CATEGORY_COLORS: Record<UpgradeCategory, string> = {
  necromancer: PALETTE.violet,
  summoning: PALETTE.soul,
  legion: PALETTE.gold,
};

/** A choice that is not listed shows a star. */
export const UPGRADE_ICONS: Partial<Record<UpgradeId, ArtId>> = {
  vitality: "heart",
  swiftness: "boots",
  capacity: "corpse",
  magnet: "orb",
  armor: "armor",
  staff: "staff",
  arrow: "soulArrow",
  explodeDamage: "explosion",
  explodeHaste: "bomb",
  slot: "legion",
  quickRite: "hourglass",
  discount: "pennies",
  autoSummon: "raise",
  twinSummon: "soulFlame",
  legionAttack: "sword",
  legionRate: "drum",
  legionHp: "heal",
  legionSpeed: "spur",
  lifeSteal: "fangs",
  critical: "vulnerable",
  chainBlast: "chain",
  graveTouch: "gloves",
  feast: "bread",
  massGrave: "grave",
  rabble: "skeletonWarrior",
  steadyHands: "refine",
  masterwork: "deathKnight",
  eruption: "boulder",
  lastGift: "charm",
  cleave: "slash",
  walkingPyre: "campfire",
  reaper: "scythe",
  sharedGrave: "crypt",
  tideOfBones: "ossuary",
  secondDeath: "boneGolem",
  bloodRite: "chalice",
  theFew: "throne",
  oldGuard: "helmet",
  warHorn: "horn",
};

/** An upgrade that is not listed shows a star. */
export const META_ICONS: Partial<Record<MetaId, ArtId>> = {
  hp: "heart",
  slot: "legion",
  corpses: "corpse",
  xp: "orb",
  magnet: "gloves",
  defense: "shield",
};

export const HP_COLORS = { healthy: "#2f9e5b", wounded: "#d1a012", dying: "#d63a44" };

export const HAZARD_COLORS: Record<HazardLook, string> = {
  steel: PALETTE.blood,
  holy: PALETTE.gold,
  fire: "#ff8a3c",
  arcane: PALETTE.violet,
  plague: "#a8c83c",
};

/** An obstacle takes the first picture that is meant for its radius or more. */
export const OBSTACLE_LOOKS: { radius: number; art: ArtId }[] = [
  { radius: 0.5, art: "tombstone" },
  { radius: 1, art: "boulder" },
  { radius: 1.6, art: "crypt" },
];

/** The seats of the summon wheel, in the minions' order: degrees anticlockwise from the right. */
export const WHEEL_SEATS = [270, 180, 90, 0, 45, 135, 225, 315];
/** These many seats show while they are locked too; the others appear when they are unlocked. */
export const FIRST_SEATS = 4;

// How the veteran picks its level-up cards: by a fixed order, which leans towards the capstones of its plan.
import type { Arena } from "../src/arena/state";
import { type UpgradeId, UPGRADES } from "../src/content/arena/upgrades";

/** The two capstones that a build aims at. Each capstone is in two plans. */
export const PLANS: UpgradeId[][] = [
  ["walkingPyre", "bloodRite"],
  ["reaper", "tideOfBones"],
  ["sharedGrave", "oldGuard"],
  ["tideOfBones", "warHorn"],
  ["secondDeath", "oldGuard"],
  ["bloodRite", "theFew"],
  ["walkingPyre", "warHorn"],
  ["reaper", "theFew"],
  ["sharedGrave", "secondDeath"],
];

/** What a card is worth to any build; one that is not listed is worth 1. */
const WORTH: Partial<Record<UpgradeId, number>> = {
  massGrave: 12,
  slot: 8,
  critical: 6,
  legionRate: 5,
  legionHp: 5,
  legionAttack: 4,
  lifeSteal: 5,
  cleave: 5,
  armor: 6,
  vitality: 4,
  feast: 5,
  steadyHands: 4,
  masterwork: 6,
  explodeHaste: 4,
  explodeDamage: 4,
  capacity: 3,
  staff: 3,
  arrow: 3,
  twinSummon: 3,
  quickRite: 2,
  swiftness: 2,
  magnet: 2,
};
const WANTS_ARCHERS = 11;
const IN_LINE = 4;
const PLANNED_CAPSTONE = 100;
/** A second rank is worth this much less than the first, and so on. */
const SATIETY = 0.5;
/** From this level, any capstone is better than waiting for the planned one. */
const LAST_CALL = 22;

function worthOf(arena: Arena, id: UpgradeId, plan: UpgradeId[]): number {
  const { ranks, level } = arena.growth;
  if (UPGRADES[id].line !== undefined)
    return plan.includes(id)
      ? PLANNED_CAPSTONE
      : level >= LAST_CALL && id !== "tideOfBones"
        ? PLANNED_CAPSTONE / 2
        : 0;
  // Archers are the way to Wraiths, and those to tier 3.
  if (id === "newMinion") return arena.legion.unlocked.skeletonArcher === true ? 1 : WANTS_ARCHERS;
  const isInLine = plan.some((capstone) => UPGRADES[capstone].line!.includes(id));
  return (WORTH[id] ?? 1) + (isInLine ? IN_LINE : 0) - SATIETY * (ranks[id] ?? 0);
}

export function plannedCard(arena: Arena, plan: UpgradeId[]): number {
  const worths = arena.growth.offer.map((id) => worthOf(arena, id, plan));
  return worths.indexOf(Math.max(...worths));
}

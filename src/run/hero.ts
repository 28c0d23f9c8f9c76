import { FIGHT_RULES } from "../content/combat/rules";
import { BASE_STATS } from "../content/hero-stats";
import { GEAR_RULES, SLOTS, type AdventureStat, type AdventureStats } from "../content/run/gear";
import { LEVELS } from "../content/run/hero";
import { idsOf } from "../core/records";
import { statsWith } from "../core/stats";
import { gearOf, statsOfGear, triggerOf, type Gear } from "./gear";
import { levelOf } from "./levels";
import type { RunState, Worn } from "./state";

export function wornGear(worn: Worn): Gear[] {
  const pieces: Gear[] = [];
  for (const slot of SLOTS) {
    const id = worn[slot];
    if (id !== undefined) pieces.push(gearOf(id));
  }
  return pieces;
}

export function wornTriggers(run: RunState): string[] {
  const triggers: string[] = [];
  for (const gear of wornGear(run.worn)) {
    const trigger = triggerOf(gear);
    if (trigger !== undefined) triggers.push(trigger);
  }
  return triggers;
}

/** The hero's stats in fights and ambushes alike, as they are or as they would be in other gear. */
export function heroStats(run: RunState, worn: Worn = run.worn): AdventureStats {
  const bonuses = wornGear(worn).map((gear) => statsOfGear(gear));
  const sumOf = (stat: AdventureStat): number => bonuses.reduce((sum, bonus) => sum + (bonus[stat] ?? 0), 0);
  const growth = { maxHp: Math.max(0, run.bonusHp) + (levelOf(run.xp) - 1) * LEVELS.maxHpPerLevel };
  const shared = statsWith(BASE_STATS, [growth, ...bonuses]);
  return {
    ...shared,
    // The shared stats never fall below their start, but what was bargained away must be felt.
    maxHp: Math.max(1, shared.maxHp + Math.min(0, run.bonusHp)),
    defense: Math.min(shared.defense, GEAR_RULES.defensePerAct * run.act),
    strength: sumOf("strength"),
    dexterity: sumOf("dexterity"),
    maxMp: FIGHT_RULES.mp + sumOf("maxMp"),
  };
}

/** The stats that differ, and by how much. */
export function statChanges(before: AdventureStats, after: AdventureStats): Partial<AdventureStats> {
  const changes: Partial<AdventureStats> = {};
  for (const stat of idsOf<AdventureStat>(before)) {
    if (after[stat] !== before[stat]) changes[stat] = after[stat] - before[stat];
  }
  return changes;
}

/** Makes a change to the hero. HP moves with max HP, so that swapping gear to and fro heals nothing. */
export function changeHero(run: RunState, change: () => void): void {
  const wounds = heroStats(run).maxHp - run.hp;
  change();
  run.hp = heroStats(run).maxHp - wounds;
}

export function usableMp(run: RunState): number {
  return Math.min(run.mp, heroStats(run).maxMp);
}

export function restoreHero(run: RunState): void {
  const stats = heroStats(run);
  run.hp = stats.maxHp;
  run.mp = stats.maxMp;
}

import type { Phase } from "../../content/arena/foe-kinds";
import { BOSSES } from "../../content/arena/rules";
import type { Foe } from "../actors";
import type { Arena } from "../state";

/** Only a boss has one. */
export function phaseOf(foe: Foe): Phase | undefined {
  const { phases } = foe.stats;
  return phases === undefined ? undefined : phases[foe.extra.phase];
}

/** What a boss's phase and the wave's rage multiply one of an enemy's powers by. */
export function factorOf(arena: Arena, foe: Foe, power: "speed" | "power" | "haste"): number {
  return (phaseOf(foe)?.[power] ?? 1) * (arena.wave.enraged ? BOSSES.enraged[power] : 1);
}

export function damageOf(arena: Arena, foe: Foe, power: number): number {
  return (
    foe.attack * power * (foe.extra.hasHit ? 1 : (foe.stats.firstHit ?? 1)) * factorOf(arena, foe, "power")
  );
}

import { clamp } from "../core/numbers";
import type { Scene } from "./scene";

/** Adds or takes corpses, within what the hero can hold, and returns the change. */
export function changeCorpses(scene: Scene, wanted: number): number {
  const { fight } = scene;
  const total = clamp(fight.corpses + wanted, 0, fight.hero.corpseCapacity);
  const amount = total - fight.corpses;
  fight.corpses = total;
  if (amount !== 0) scene.events.push({ kind: "corpses", amount, total });
  return amount;
}

export function spendCorpses(scene: Scene, count: number): void {
  scene.fight.tally.corpsesSpent -= changeCorpses(scene, -count);
}

import { clamp } from "../core/numbers";
import { broadcast, type Scene } from "./scene";
import { changeStacks } from "./statuses";

/** Adds or takes corpses, within what the hero can hold, and returns the change. */
export function changeCorpses(scene: Scene, wanted: number): number {
  const { fight } = scene;
  const total = clamp(fight.corpses + wanted, 0, fight.hero.corpseCapacity);
  const amount = total - fight.corpses;
  fight.corpses = total;
  if (amount !== 0) scene.events.push({ kind: "corpses", amount, total });
  return amount;
}

/** Each corpse spent keeps one foe from returning, the soonest first. */
function layToRest(scene: Scene, count: number): void {
  const returning = scene.fight.foes.filter((foe) => foe.statuses.returning !== undefined);
  returning.sort((a, b) => a.statuses.returning - b.statuses.returning || a.uid - b.uid);
  for (const foe of returning.slice(0, count)) changeStacks(scene, foe, "returning", -foe.statuses.returning);
}

/** Returns how many there were to spend. */
export function spendCorpses(scene: Scene, count: number): number {
  const spent = Math.abs(changeCorpses(scene, -count));
  if (spent === 0) return 0;
  scene.fight.tally.corpsesSpent += spent;
  layToRest(scene, spent);
  broadcast(scene, "corpsesSpent");
  return spent;
}

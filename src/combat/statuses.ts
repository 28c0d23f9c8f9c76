import { STATUSES } from "../content/combat/statuses";
import { idsOf } from "../core/records";
import { stacksOf } from "./amounts";
import { listenFor, type Scene } from "./scene";
import type { Fighter, Foe } from "./types";

/** The statuses that count turns. */
const TIMED = ["weak", "vulnerable", "frail"];

/** Keeps stacks, which can double again and again, to what a label and a save can hold. */
const STACK_LIMIT = 9999;

export function changeStacks(scene: Scene, fighter: Fighter, status: string, change: number): number {
  const before = stacksOf(fighter, status);
  const total = Math.min(before + change, status === "undying" ? 1 : STACK_LIMIT);
  if (total === before) return 0;
  if (total === 0) delete fighter.statuses[status];
  else fighter.statuses[status] = total;
  scene.events.push({ kind: "status", uid: fighter.uid, status, amount: total - before, total });
  return total - before;
}

/** Returns the stacks that took hold. */
export function applyStatus(
  scene: Scene,
  from: Fighter,
  to: Fighter,
  status: string,
  amount: number,
): number {
  const { fight } = scene;
  if (amount === 0) return 0;
  if (STATUSES[status].harmful === true && stacksOf(to, "ward") > 0) {
    changeStacks(scene, to, "ward", -1);
    return 0;
  }
  if (to === fight.hero && from !== to) {
    if (TIMED.includes(status) && stacksOf(to, status) === 0) fight.fresh.push(status);
    if (status === "poison") fight.poisoner = (from as Foe).id;
  }
  listenFor(fight, status);
  return changeStacks(scene, to, status, amount);
}

/** Returns how many statuses it removed. */
export function cleanse(scene: Scene, fighter: Fighter): number {
  const harmful = idsOf(fighter.statuses).filter((status) => STATUSES[status].harmful === true);
  for (const status of harmful) changeStacks(scene, fighter, status, -fighter.statuses[status]);
  return harmful.length;
}

/** Once all foes have acted. */
export function countDownStatuses(scene: Scene): void {
  const { fight } = scene;
  for (const status of TIMED) {
    if (fight.hero.statuses[status] !== undefined && !fight.fresh.includes(status)) {
      changeStacks(scene, fight.hero, status, -1);
    }
    for (const foe of fight.foes) {
      if (foe.statuses[status] !== undefined && foe.hp > 0) changeStacks(scene, foe, status, -1);
    }
  }
  if (fight.fresh.length > 0) fight.fresh = [];
}

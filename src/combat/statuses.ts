import { STATUSES } from "../content/combat/statuses";
import { idsOf } from "../core/records";
import { stacksOf } from "./amounts";
import { listenFor, type Scene } from "./scene";
import type { Fighter, Foe } from "./types";

/** The statuses that count turns. */
const TIMED = ["weak", "vulnerable", "frail"];

/** Keeps stacks, which can double again and again, to what a label and a save can hold. */
const STACK_LIMIT = 9999;

export function changeStacks(scene: Scene, fighter: Fighter, status: string, change: number): void {
  const before = stacksOf(fighter, status);
  const total = Math.min(before + change, status === "undying" ? 1 : STACK_LIMIT);
  if (total === before) return;
  if (total === 0) delete fighter.statuses[status];
  else fighter.statuses[status] = total;
  scene.events.push({ kind: "status", uid: fighter.uid, status, amount: total - before, total });
}

export function applyStatus(scene: Scene, from: Fighter, to: Fighter, status: string, amount: number): void {
  const { fight } = scene;
  if (amount === 0) return;
  if (STATUSES[status].harmful === true && stacksOf(to, "ward") > 0) {
    changeStacks(scene, to, "ward", -1);
    return;
  }
  if (to === fight.hero && from !== to) {
    if (TIMED.includes(status) && stacksOf(to, status) === 0) fight.fresh.push(status);
    if (status === "poison") fight.poisoner = (from as Foe).id;
  }
  listenFor(fight, status);
  changeStacks(scene, to, status, amount);
}

export function cleanse(scene: Scene, fighter: Fighter): void {
  for (const status of idsOf(fighter.statuses)) {
    if (STATUSES[status].harmful === true) changeStacks(scene, fighter, status, -fighter.statuses[status]);
  }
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

import { FOES } from "../content/combat/foes";
import type { BattleKind } from "../content/run/rewards";
import { isIdIn } from "../core/records";
import { endRun } from "./ending";
import { outfit } from "./equipment";
import { restoreHero, wornGear } from "./hero";
import { isLastAct } from "./map";
import { notifyPassives } from "./passives";
import { reckoningFor } from "./reckoning";
import { openShop, visitOf } from "./shop";
import type { Cause, Death, RevivalPlace, RunState } from "./state";

/** The boss entrance, else the quest's start, else town. A recovery fight is fought at the place itself. */
function revivalSpot(run: RunState, battle: BattleKind): { place: RevivalPlace; floor: number } {
  if (battle === "recovery") return { place: run.shop?.place ?? "town", floor: run.floor };
  if (battle === "boss") return { place: "bossEntrance", floor: run.floor - 1 };
  if (run.quest !== undefined) return { place: "questStart", floor: run.quest.startFloor };
  return { place: "town", floor: 0 };
}

/** Undying has had its say by now: the battle itself turns the first lethal hit into 1 HP. */
export function die(run: RunState, battle: BattleKind, cause: Cause): void {
  run.hp = 0;
  run.record.deaths += 1;
  if (run.mode === "hardcore") {
    endRun(run, "death", cause);
    return;
  }
  // The last boss's line-up must not change between tries, so it cannot become its own ally.
  const isLastBoss = battle === "boss" && isLastAct(run.act);
  if (!isLastBoss && isIdIn(FOES, cause.foe)) run.record.firstKiller ??= cause.foe;
  const { place, floor } = revivalSpot(run, battle);
  const lost = wornGear(run.worn)
    .sort((a, b) => b.price - a.price)
    .map((gear) => gear.id);
  run.worn = {};
  run.mp = 0;
  run.phase = "dead";
  run.death = { cause, lost, kept: [], place, floor, owed: run.shop?.reckoning };
  delete run.shop;
  notifyPassives(run, "heroDied");
}

export function revive(run: RunState): undefined {
  const death = run.death as Death;
  const { place, floor } = death;
  delete run.death;
  restoreHero(run);
  run.floor = floor;
  openShop(run, place === "town" ? "town" : "revival", place);
  run.receipt = outfit(run, true);
  const reckoning = reckoningFor(death);
  if (reckoning > 0) run.shop = { ...visitOf(run), reckoning, bought: [...run.receipt.purchased] };
  // New gear may have raised max MP.
  restoreHero(run);
  run.phase = "receipt";
  return undefined;
}

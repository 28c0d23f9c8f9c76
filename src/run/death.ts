import type { BattleKind } from "../content/run/rewards";
import { endRun } from "./ending";
import { outfit } from "./equipment";
import { restoreHero, wornGear } from "./hero";
import { notifyPassives } from "./passives";
import { openShop } from "./shop";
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
  const { place, floor } = revivalSpot(run, battle);
  const lost = wornGear(run.worn)
    .sort((a, b) => b.price - a.price)
    .map((gear) => gear.id);
  run.worn = {};
  run.mp = 0;
  run.phase = "dead";
  run.death = { cause, lost, kept: [], place, floor };
  delete run.shop;
  notifyPassives(run, "heroDied");
}

export function revive(run: RunState): undefined {
  const { place, floor } = run.death as Death;
  delete run.death;
  restoreHero(run);
  run.floor = floor;
  openShop(run, place === "town" ? "town" : "revival", place);
  run.receipt = outfit(run, true);
  // New gear may have raised max MP.
  restoreHero(run);
  run.phase = "receipt";
  return undefined;
}

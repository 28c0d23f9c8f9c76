// The Widow's husband.
import { addCue } from "../cues";
import type { Arena } from "../state";
import { distanceBetween } from "../world/geometry";
import { release } from "../world/pool";
import { raiseMinion, refreshMinionHp } from "./legion";

/** He takes one corpse in this many ticks. */
const CHEW_TICKS = 15;

function mealMight(arena: Arena): number {
  return (arena.lineage.mealPercent ?? 0) / 100;
}

/** He keeps his meals through a fall. */
export function raiseConsort(arena: Arena): void {
  const { legion, hero } = arena;
  const { consort } = arena.lineage;
  if (consort === undefined || legion.consort !== undefined) return;
  legion.consort = raiseMinion(
    arena,
    consort.minion,
    hero.x + 1,
    hero.y,
    1 + legion.meals * mealMight(arena),
    0,
  );
  addCue(arena.cues, "risen", legion.consort, 0, consort.minion);
}

/** He leaves alone what is on its way to the hero. */
export function feedConsort(arena: Arena): void {
  const { legion, pickups } = arena;
  const { consort } = legion;
  if (consort === undefined || arena.tick % CHEW_TICKS !== 0) return;
  const { reach, mostMeals } = arena.lineage.consort!;
  for (let i = 0; i < pickups.count && legion.meals < mostMeals; i++) {
    const corpse = pickups.items[i];
    if (
      !corpse.active ||
      corpse.kind !== "corpse" ||
      corpse.drawn ||
      distanceBetween(consort, corpse) > reach
    )
      continue;
    release(pickups, corpse);
    legion.meals += 1;
    consort.might += mealMight(arena);
    refreshMinionHp(arena);
    return addCue(arena.cues, "meal", consort, legion.meals, "");
  }
}

// How an enemy leaves the field. Whatever rewards a boss or a captain answers the cues `bossFell` and `captainFell`.
import { FIELD } from "../../content/arena/rules";
import type { Dealer, Foe } from "../actors";
import { addCue } from "../cues";
import type { Arena } from "../state";
import { dropLoot } from "../world/pickups";
import { release } from "../world/pool";
import { leaveRemains } from "./bands";
import { cutTies } from "./helpers";

function remove(arena: Arena, foe: Foe): void {
  cutTies(arena, foe);
  release(arena.foes, foe);
  if (foe.extra.captain) arena.captains -= 1;
  if (arena.restless?.foe === foe) arena.restless = undefined;
  if (foe.stats.rank !== "boss") return;
  arena.bosses = arena.bosses.filter((boss) => boss !== foe);
  arena.boss = arena.bosses[0];
  if (arena.bosses.length > 0) return;
  arena.widestFoe = FIELD.widestFoe;
  arena.wave.endsAt = arena.tick;
}

/** Without a kill, and so without loot. */
export function leaveField(arena: Arena, foe: Foe): void {
  remove(arena, foe);
  addCue(arena.cues, "foeLeft", foe, 0, foe.id);
}

export function fellFoe(arena: Arena, foe: Foe, dealer: Dealer): void {
  const { tally, cues } = arena;
  const paid = arena.wave.enraged ? 0 : 1;
  tally.kills += 1;
  tally.paidKills += paid * (foe.stats.lootChance ?? 1);
  remove(arena, foe);
  addCue(cues, "foeDied", foe, 0, foe.id);
  addCue(cues, "slain", foe, 0, dealer);
  if (foe.extra.band !== undefined && leaveRemains(arena, foe, foe.extra.band)) return;
  dropLoot(arena, foe);
  if (foe.extra.captain) addCue(cues, "captainFell", foe, arena.captains, foe.id);
  if (foe.stats.rank !== "boss") return;
  tally.bosses += 1;
  tally.paidBosses += paid;
  addCue(cues, "bossFell", foe, arena.bosses.length, foe.extra.band?.leader ?? foe.id);
}

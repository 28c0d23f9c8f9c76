// Corpses that an enemy takes: to carry off, to burn, or to bury as block.
import type { Rob } from "../../content/arena/attack-kinds";
import type { Foe, Pickup } from "../actors";
import { addCue } from "../cues";
import { ownExtra } from "./extra";
import type { Arena } from "../state";
import { distanceBetween } from "../world/geometry";
import { dropCorpses } from "../world/pickups";
import { release } from "../world/pool";

function isPrey(foe: Foe, attack: Rob, pickup: Pickup): boolean {
  return pickup.kind === "corpse" && pickup.active && distanceBetween(foe, pickup) <= attack.radius;
}

function heldPrey(arena: Arena, foe: Foe, attack: Rob): number {
  return distanceBetween(foe, arena.hero) <= attack.radius ? Math.min(attack.held, arena.corpses) : 0;
}

function roomOf(foe: Foe, { most, returns }: Rob): number {
  return returns === 0 ? most : Math.floor(most - foe.extra.hoard / returns);
}

export function canRob(arena: Arena, foe: Foe, attack: Rob): boolean {
  if (roomOf(foe, attack) <= 0) return false;
  const { items, count } = arena.pickups;
  for (let i = 0; i < count; i++) {
    if (isPrey(foe, attack, items[i])) return true;
  }
  return heldPrey(arena, foe, attack) > 0;
}

export function rob(arena: Arena, foe: Foe, attack: Rob): void {
  const { pickups, wave } = arena;
  const room = roomOf(foe, attack);
  let taken = Math.min(room, heldPrey(arena, foe, attack));
  arena.corpses -= taken;
  for (let i = 0; i < pickups.count && taken < room; i++) {
    if (!isPrey(foe, attack, pickups.items[i])) continue;
    release(pickups, pickups.items[i]);
    taken += 1;
  }
  const extra = ownExtra(foe);
  extra.hoard += taken * attack.returns;
  extra.block += taken * attack.block * wave.factors.hp * wave.growth;
  if (taken > 0) addCue(arena.cues, "robbed", foe, taken, extra.using);
}

/** Takes damage off an enemy's block, and returns what is left for its HP. */
export function absorb(arena: Arena, foe: Foe, damage: number): number {
  const extra = ownExtra(foe);
  const absorbed = Math.min(extra.block, damage);
  extra.block -= absorbed;
  if (extra.block === 0) {
    dropCorpses(arena, foe, extra.hoard);
    addCue(arena.cues, "blockBroke", foe, extra.hoard, "");
    extra.hoard = 0;
  }
  return damage - absorbed;
}

// Who is in the legion: raising, losing and unlocking minions.
import { LEGION } from "../../content/arena/rules";
import type { MinionId } from "../../content/bestiary";
import { MINIONS } from "../../content/minions";
import type { Minion } from "../actors";
import { addCue } from "../cues";
import { placeFighter } from "../fighters";
import { acquire, release } from "../world/pool";
import type { Arena } from "../state";
import { NEVER } from "../time";

/** The share that a large legion adds to every minion's attack and HP. The Few count their empty slots too. */
export function mightOfNumbers({ perks, stats, legion }: Arena): number {
  const slots = perks.fewMight > 0 ? stats.summonSlots : legion.slotsUsed;
  return LEGION.numbers.might * Math.max(0, slots - LEGION.numbers.after);
}

/** The factor on both its attack and its HP. */
export function mightOf(arena: Arena, minion: Minion): number {
  const { perks, stats, legion } = arena;
  const numbers = 1 + mightOfNumbers(arena);
  const rabble = minion.stats.tier === 1 ? perks.rabbleMight : 0;
  const throned = minion.slots > 0 ? 1 + perks.slottedMight : 1;
  return (
    (minion.might + rabble) *
    numbers *
    throned *
    (1 + perks.fewMight * Math.max(0, stats.summonSlots - legion.slotsUsed))
  );
}

function maxHpOf(arena: Arena, minion: Minion): number {
  const growth = 1 + LEGION.hpPerLevel * (arena.growth.level - 1);
  return (
    minion.stats.hp * growth * mightOf(arena, minion) * (1 + arena.perks.legionHp) * arena.legion.effect.hp
  );
}

/** Follows a change of perks, might or formation. Each minion keeps its share of HP, so no change heals or kills. */
export function refreshMinionHp(arena: Arena): void {
  const { items, count } = arena.minions;
  for (let i = 0; i < count; i++) {
    const minion = items[i];
    const maxHp = maxHpOf(arena, minion);
    if (maxHp === minion.maxHp) continue;
    minion.hp = maxHp * (minion.hp / minion.maxHp);
    minion.maxHp = maxHp;
  }
}

/** Adds a minion, free of charge. */
export function raiseMinion(
  arena: Arena,
  id: MinionId,
  x: number,
  y: number,
  might: number = 1,
  slots: number = MINIONS[id].slots,
): Minion {
  const minion = acquire(arena.minions);
  minion.id = id;
  minion.stats = MINIONS[id];
  minion.might = might;
  minion.slots = slots;
  minion.crumblesAt = NEVER;
  placeFighter(minion, x, y, minion.stats.radius, maxHpOf(arena, minion));
  minion.bornAt = arena.tick;
  minion.ahead = 0;
  minion.aside = 0;
  minion.returning = false;
  minion.refining = false;
  minion.target = undefined;
  minion.targetSerial = 0;
  minion.lookAt = arena.tick;
  minion.attackReadyAt = arena.tick;
  minion.trampleAt = arena.tick;
  arena.legion.slotsUsed += slots;
  arena.legion.needsArranging = true;
  return minion;
}

export function removeMinion(arena: Arena, minion: Minion): void {
  release(arena.minions, minion);
  arena.legion.slotsUsed -= minion.slots;
  arena.legion.needsArranging = true;
  if (minion === arena.legion.consort) arena.legion.consort = undefined;
}

/** Removes a minion without the effects of a death. */
export function crumble(arena: Arena, minion: Minion): void {
  removeMinion(arena, minion);
  addCue(arena.cues, "crumbled", minion, 0, minion.id);
}

export function isThrall(minion: Minion): boolean {
  return minion.crumblesAt !== NEVER;
}

/** Whether it can be refined or dismissed: thralls and the consort cannot. */
export function isEnlisted(minion: Minion): boolean {
  return minion.active && minion.slots > 0;
}

/** The strongest first. */
export function enlistedByStrength({ minions }: Arena): Minion[] {
  return minions.items
    .slice(0, minions.count)
    .filter((minion) => isEnlisted(minion))
    .sort((a, b) => b.stats.order - a.stats.order || a.serial - b.serial);
}

export function isEldest({ minions }: Arena, minion: Minion): boolean {
  for (let i = 0; i < minions.count; i++) {
    if (isEnlisted(minions.items[i]) && minions.items[i].serial < minion.serial) return false;
  }
  return isEnlisted(minion);
}

export function hasSlotsFor(arena: Arena, id: MinionId): boolean {
  return arena.legion.slotsUsed + MINIONS[id].slots <= arena.stats.summonSlots;
}

export function sturdiestMinion(arena: Arena): Minion | undefined {
  const { items, count } = arena.minions;
  let sturdiest: Minion | undefined = undefined;
  for (let i = 0; i < count; i++) {
    if (items[i].active && (sturdiest === undefined || items[i].hp > sturdiest.hp)) sturdiest = items[i];
  }
  return sturdiest;
}

/** Each minion regains a share of its maximum. */
export function healLegion(arena: Arena, share: number): void {
  const { items, count } = arena.minions;
  for (let i = 0; i < count; i++)
    items[i].hp = Math.min(items[i].maxHp, items[i].hp + share * items[i].maxHp);
}

export function isSummonable(id: MinionId): boolean {
  return MINIONS[id].corpses > 0;
}

/** The minion that "new minion" would unlock. */
export function nextLocked(arena: Arena): MinionId | undefined {
  const { roster, unlocked } = arena.legion;
  return roster.find((id) => isSummonable(id) && unlocked[id] !== true);
}

export function unlock(arena: Arena, id: MinionId): void {
  if (!isSummonable(id) || arena.legion.unlocked[id] === true) return;
  arena.legion.unlocked[id] = true;
  addCue(arena.cues, "unlocked", arena.hero, 0, id);
}

import { mixHash } from "../../core/random";
import type { Body } from "../actors";
import type { Pool, Pooled } from "../world/pool";
import type { Arena } from "../state";

/** Steps of a unit, or of one HP, that the digest tells apart. */
const GRAIN = 4096;

function mixAmount(hash: number, amount: number): number {
  return mixHash(hash, Math.floor(amount * GRAIN));
}

/** The odd factors keep a move along one axis from cancelling a move along the other. */
function mixBody(hash: number, body: Body): number {
  return mixAmount(hash, body.x * 8191 + body.y * 127 + body.hp);
}

function mixBodies<T extends Body & Pooled>(hash: number, pool: Pool<T>): number {
  const { items, count } = pool;
  let mixed = mixHash(hash, pool.serials);
  for (let i = 0; i < count; i++) mixed = mixBody(mixed, items[i]);
  return mixed;
}

/** A 32-bit summary of a run so far. Two machines that played the same inputs alike give the same one. */
export function digestOf(arena: Arena): number {
  const { random } = arena;
  let hash = mixBody(arena.tick, arena.hero);
  hash = mixBodies(hash, arena.minions);
  hash = mixBodies(hash, arena.foes);
  hash = mixAmount(hash, arena.growth.xp);
  hash = mixHash(hash, arena.growth.level);
  hash = mixHash(hash, arena.corpses);
  hash = mixHash(hash, arena.tally.kills);
  hash = mixHash(hash, arena.shots.serials + arena.hazards.serials + arena.pickups.serials);
  return mixHash(hash, random.spawns.a2 + random.fight.a2 + random.cards.a2 + random.omens.a2);
}

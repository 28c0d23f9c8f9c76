import { type ArenaFoeId, FOES } from "../../content/arena/foes";
import type { AttackId } from "../../content/arena/attacks";
import { FIELD } from "../../content/arena/rules";
import type { Foe } from "../actors";
import { NO_EXTRA, ownExtra } from "./extra";
import { slide } from "../world/field";
import { placeFighter } from "../fighters";
import { pointAlong } from "../world/geometry";
import { acquire } from "../world/pool";
import type { Arena } from "../state";
import { TICKS_PER_SECOND } from "../time";

/** How many of `wanted` enemies the field has room for. Bosses and captains do not ask. */
export function roomFor(arena: Arena, wanted: number): number {
  return Math.max(0, Math.min(wanted, FIELD.mostFoes - arena.foes.count));
}

/** Adds an enemy with the current wave's factors. Weapons and minions find it from the horde's next move on. */
export function spawnFoe(arena: Arena, id: ArenaFoeId, x: number, y: number): Foe {
  const stats = FOES[id];
  const { factors, growth } = arena.wave;
  const { terms } = arena;
  const isBoss = stats.rank === "boss";
  const foe = acquire(arena.foes);
  placeFighter(foe, x, y, stats.radius, Math.floor(stats.hp * factors.hp * growth * terms.foeHp + 0.5));
  slide(arena.field, foe, foe.radius, 0);
  foe.prevX = foe.x;
  foe.prevY = foe.y;
  pointAlong(foe, arena.hero.x - x, arena.hero.y - y);
  foe.id = id;
  foe.stats = stats;
  foe.attack = stats.attack * (isBoss ? 1 : factors.attack) * growth * terms.foeAttack;
  foe.speed = (stats.speed * (isBoss ? 1 : factors.speed)) / TICKS_PER_SECOND;
  foe.pace = 0;
  foe.hold = 0;
  foe.firm = isBoss;
  foe.jammed = false;
  foe.thinkAt = 0;
  foe.touchReadyAt = 0;
  foe.act = "walk";
  foe.actUntil = 0;
  foe.fadedUntil = 0;
  foe.extra = NO_EXTRA;
  const isLeader = isBoss && stats.weight > 0;
  const learned = isLeader ? terms.bossAttack : stats.priest === true ? terms.priestAttack : undefined;
  if (learned !== undefined) ownExtra(foe).learned = learned as AttackId;
  arena.longestReach = Math.max(arena.longestReach, stats.reach ?? 0);
  if (isBoss) {
    arena.bosses.push(foe);
    arena.boss ??= foe;
    arena.widestFoe = Math.max(arena.widestFoe, foe.radius);
  }
  return foe;
}

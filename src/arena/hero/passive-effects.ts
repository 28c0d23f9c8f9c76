// What grave goods, gear and sealed cards can do in the arena: one entry for each kind of effect.
import { LEGION } from "../../content/arena/rules";
import type { MinionId } from "../../content/bestiary";
import { GOODS_RULES } from "../../content/goods/index";
import type { ArenaEffect, ArenaEffectKind } from "../../content/goods/types";
import { MINIONS } from "../../content/minions";
import { isIdIn } from "../../core/records";
import type { Foe, Minion } from "../actors";
import { addCue, type Point } from "../cues";
import { hurtFoe, knockFoe, poisonFoe } from "../harm";
import { hasSlotsFor, healLegion, raiseMinion, refreshMinionHp } from "../legion/legion";
import { strikeAround } from "../legion/minion-attacks";
import { raiseThrall } from "../legion/thralls";
import type { Arena } from "../state";
import { TICKS_PER_SECOND, ticksOf } from "../time";
import { distanceBetween } from "../world/geometry";
import { findFoesNear } from "../world/nearby";
import { dropCorpses, roomForCorpses } from "../world/pickups";
import { shieldOf } from "./shield";

/** Where a moment came, and to whom. A cue is one. */
export interface Occasion extends Point {
  subject?: string;
}

/** False if there was nothing to do. */
type Rule = (arena: Arena, effect: ArenaEffect, at: Occasion) => boolean;

function radiusOf(effect: ArenaEffect): number {
  return effect.radius ?? GOODS_RULES.radius;
}

function eachFoeNear(arena: Arena, at: Point, radius: number, act: (foe: Foe) => void): boolean {
  const found = findFoesNear(arena, at, radius);
  for (let i = 0; i < found; i++) act(arena.near[i]);
  return found > 0;
}

function eachMinion({ minions }: Arena, act: (minion: Minion) => void): boolean {
  const standing = minions.items.slice(0, minions.count).filter((minion) => minion.active);
  for (const minion of standing) act(minion);
  return standing.length > 0;
}

/** With no slot for it, or while a Refine may need the slots, it rises as a thrall. */
function enlist(arena: Arena, id: MinionId, at: Point): void {
  if (hasSlotsFor(arena, id) && arena.refining === undefined)
    addCue(arena.cues, "risen", raiseMinion(arena, id, at.x, at.y), 0, id);
  else raiseThrall(arena, id, at, LEGION.thralls.seconds);
}

function changeHp({ hero }: Arena, change: number): number {
  const before = hero.hp;
  if (before > 0) hero.hp = Math.max(Math.min(1, before), Math.min(hero.maxHp, before + change));
  return hero.hp - before;
}

const RULES: Record<ArenaEffectKind, Rule> = {
  survive: ({ hero, cues }, { amount }) => {
    if (hero.hp > 0) return false;
    hero.hp = Math.min(amount, hero.maxHp);
    addCue(cues, "undying", hero, 0, "");
    return true;
  },
  blast: (arena, effect, at) => {
    eachFoeNear(arena, at, radiusOf(effect), (foe) => hurtFoe(arena, foe, effect.amount, undefined));
    addCue(arena.cues, "burst", at, radiusOf(effect), "");
    return true;
  },
  cloud: ({ carried, tick }, effect, { x, y }) => {
    const pulses = GOODS_RULES.cloudSeconds;
    carried.clouds.push({ x, y, radius: radiusOf(effect), damage: effect.amount, pulseAt: tick, pulses });
    return true;
  },
  infect: (arena, effect, at) =>
    eachFoeNear(arena, at, radiusOf(effect), (foe) => poisonFoe(arena, foe, effect.amount, "rite")),
  execute: (arena, effect, at) => {
    const { kills } = arena.tally;
    eachFoeNear(arena, at, radiusOf(effect), (foe) => {
      if (foe.hp <= effect.amount) hurtFoe(arena, foe, effect.amount, undefined);
    });
    return arena.tally.kills > kills;
  },
  repel: (arena, effect, at) => {
    eachFoeNear(arena, at, radiusOf(effect), (foe) => knockFoe(arena, foe, at, effect.amount));
    addCue(arena.cues, "shockwave", at, radiusOf(effect), "");
    return true;
  },
  // Shields do not add up: the larger holds, until the later of their ends.
  shield: (arena, { amount, seconds = GOODS_RULES.shieldSeconds }) => {
    const { carried, tick } = arena;
    const standing = shieldOf(arena);
    carried.shield = Math.max(standing, amount);
    carried.shieldUntil = Math.max(standing > 0 ? carried.shieldUntil : 0, tick + ticksOf(seconds));
    return true;
  },
  heal: (arena, { amount }) => changeHp(arena, amount) > 0,
  bleed: (arena, { amount }) => changeHp(arena, -amount) < 0,
  corpses: (arena, { amount }) => {
    const gain = Math.max(0, Math.min(amount, roomForCorpses(arena)));
    arena.corpses += gain;
    return gain > 0;
  },
  rot: (arena, { amount }) => {
    const loss = Math.min(amount, arena.corpses);
    arena.corpses -= loss;
    return loss > 0;
  },
  drop: (arena, { amount }, at) => {
    dropCorpses(arena, at, amount);
    return true;
  },
  gather: (arena, { amount }, at) => {
    const { items, count } = arena.pickups;
    const near = items
      .slice(0, count)
      .filter((one) => one.active && one.kind === "corpse" && distanceBetween(one, at) <= amount);
    for (const corpse of near) corpse.drawn = true;
    return near.length > 0 && roomForCorpses(arena) > 0;
  },
  hasten: (arena, { amount }) => {
    if (arena.explodeReadyAt <= arena.tick) return false;
    arena.explodeReadyAt = Math.max(arena.tick, arena.explodeReadyAt - ticksOf(amount));
    return true;
  },
  raise: (arena, { amount, id }, at) => {
    for (let raised = 0; raised < amount; raised++) enlist(arena, id as MinionId, at);
    return true;
  },
  thrall: (arena, { amount, id }, at) => {
    raiseThrall(arena, id as MinionId, at, amount);
    return true;
  },
  revive: (arena, _effect, at) => {
    if (!isIdIn(MINIONS, at.subject)) return false;
    enlist(arena, at.subject, at);
    return true;
  },
  mend: (arena, { amount }) => {
    healLegion(arena, amount / 100);
    return arena.minions.count > 0;
  },
  wither: (arena, { amount }) =>
    eachMinion(arena, (minion) => {
      minion.hp = Math.max(Math.min(1, minion.hp), minion.hp - (minion.maxHp * amount) / 100);
    }),
  harden: (arena, { amount }) => {
    const hasAny = eachMinion(arena, (minion) => {
      minion.might += amount / 100;
    });
    refreshMinionHp(arena);
    return hasAny;
  },
  rally: (arena, { amount }) =>
    eachMinion(arena, (minion) => {
      strikeAround(arena, minion, GOODS_RULES.rallyRadius, amount / 100, 0);
      addCue(arena.cues, "shockwave", minion, GOODS_RULES.rallyRadius, "");
    }),
};

export function applyEffect(arena: Arena, effect: ArenaEffect, at: Occasion): boolean {
  return RULES[effect.kind](arena, effect, at);
}

export function pulseClouds(arena: Arena): void {
  const { carried, tick } = arena;
  if (carried.clouds.length === 0) return;
  for (const cloud of carried.clouds) {
    if (tick < cloud.pulseAt) continue;
    cloud.pulseAt = tick + TICKS_PER_SECOND;
    cloud.pulses -= 1;
    eachFoeNear(arena, cloud, cloud.radius, (foe) => hurtFoe(arena, foe, cloud.damage, undefined));
    addCue(arena.cues, "cloud", cloud, cloud.radius, "");
  }
  carried.clouds = carried.clouds.filter((cloud) => cloud.pulses > 0);
}

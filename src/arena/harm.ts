// Every loss of HP but the hero's goes through this file.
import { BOSSES, LEGION, POISON } from "../content/arena/rules";
import { nextFraction } from "../core/random";
import { damageAfterDefense } from "../core/stats";
import type { Dealer, Foe, Minion } from "./actors";
import { addCue, type CueKind, type Point } from "./cues";
import { shove } from "./fighters";
import { fellFoe } from "./foes/fall";
import { firstHelperOf } from "./foes/helpers";
import { absorb } from "./foes/hoards";
import { isInArc } from "./world/geometry";
import { crumble, isEldest, isThrall, removeMinion } from "./legion/legion";
import { dropCorpses, dropHeartByChance } from "./world/pickups";
import { cancelRefine } from "./legion/refine";
import { ownExtra } from "./foes/extra";
import type { Arena } from "./state";
import { NEVER, TICKS_PER_SECOND, ticksOf } from "./time";

export function hurtMinion(arena: Arena, minion: Minion, power: number): void {
  const damage = damageAfterDefense(Math.floor(power + 0.5), arena.legion.effect.defense);
  minion.hp -= damage;
  minion.hitAt = arena.tick;
  addCue(arena.cues, "minionHit", minion, damage, minion.id);
  if (minion.hp > 0) return;
  if (minion.refining) cancelRefine(arena);
  if (isThrall(minion)) return crumble(arena, minion);
  if (isEldest(arena, minion)) addCue(arena.cues, "eldestDied", minion, 0, minion.id);
  removeMinion(arena, minion);
  const lucky = nextFraction(arena.random.fight) < LEGION.corpseChance ? 1 : 0;
  dropCorpses(arena, minion, minion.stats.leaves ?? lucky);
  addCue(arena.cues, "minionDied", minion, 0, minion.id);
}

export function knockMinion(arena: Arena, minion: Minion, from: Point, distance: number): void {
  if (!arena.legion.effect.steadfast && !minion.refining) shove(minion, from, distance);
}

export function knockFoe(arena: Arena, foe: Foe, from: Point, distance: number): void {
  if (foe.firm) return;
  shove(foe, from, distance);
  foe.thinkAt = arena.tick;
}

/** The HP at which a boss's phase ends; `undefined` in its last one, and for other enemies. */
function phaseFloor(foe: Foe): number | undefined {
  const { phases } = foe.stats;
  return phases === undefined || foe.extra.phase + 1 >= phases.length
    ? undefined
    : phases[foe.extra.phase + 1].from * foe.maxHp;
}

export function isImmune(arena: Arena, foe: Foe): boolean {
  if (foe.extra.warded) return true;
  if (foe.stats.phases === undefined) return false;
  return foe.act === "roar" || (foe.hp === phaseFloor(foe) && arena.tick < foe.extra.phaseHoldsUntil);
}

function shareTaken(arena: Arena, foe: Foe, from: Point | undefined): number {
  const guarded = arena.tick < foe.extra.guardUntil ? foe.extra.guardTaken : 1;
  const { shield } = foe.stats;
  if (shield === undefined || from === undefined) return guarded;
  return isInArc(foe.dirX, foe.dirY, shield.degrees, from.x - foe.x, from.y - foe.y)
    ? guarded * shield.taken
    : guarded;
}

/** No blow skips a phase: the HP stops at the threshold, and the boss roars. */
function stopAtNextPhase(arena: Arena, foe: Foe): void {
  const floor = phaseFloor(foe);
  if (floor === undefined) return;
  const extra = ownExtra(foe);
  if (extra.phaseHoldsUntil === NEVER)
    extra.phaseHoldsUntil = arena.tick + ticksOf(BOSSES.shortestPhaseSeconds);
  if (foe.hp > floor) return;
  foe.hp = floor;
  if (arena.tick < extra.phaseHoldsUntil) return;
  extra.phase += 1;
  extra.phaseHoldsUntil = NEVER;
  foe.act = "roar";
  foe.actUntil = arena.tick + ticksOf(BOSSES.phaseChangeSeconds);
  foe.thinkAt = arena.tick;
  addCue(arena.cues, "phase", foe, extra.phase, foe.id);
}

function scapegoatOf(arena: Arena, foe: Foe): Foe | undefined {
  return foe.extra.helpers > 0 && foe.stats.sheds !== undefined ? firstHelperOf(arena, foe) : undefined;
}

/** Passes a share of a wound to a helper, and returns how much that was. */
function shed(arena: Arena, foe: Foe, power: number, dealer: Dealer): number {
  const bearer = scapegoatOf(arena, foe);
  if (bearer === undefined) return 0;
  hurtFoe(arena, bearer, power * foe.stats.sheds!, undefined, dealer);
  return power * foe.stats.sheds!;
}

function wound(
  arena: Arena,
  foe: Foe,
  power: number,
  from: Point | undefined,
  dealer: Dealer,
  cue: CueKind,
): number {
  if (!foe.active) return 0;
  if (isImmune(arena, foe)) {
    addCue(arena.cues, "foeImmune", foe, 0, foe.id);
    return 0;
  }
  const damage = (power - shed(arena, foe, power, dealer)) * shareTaken(arena, foe, from);
  const before = foe.hp;
  foe.hp -= foe.extra.block > 0 ? absorb(arena, foe, damage) : damage;
  foe.hitAt = arena.tick;
  foe.fadedUntil = 0;
  addCue(arena.cues, cue, foe, Math.max(1, Math.floor(damage + 0.5)), foe.id);
  stopAtNextPhase(arena, foe);
  const dealt = arena.tally.damage;
  dealt[dealer] = (dealt[dealer] ?? 0) + before - Math.max(0, foe.hp);
  if (foe.hp <= 0) fellFoe(arena, foe, dealer);
  return damage;
}

/** A blow or a shot comes `from` a side, where a shield may be. Explosions and auras come from none. */
export function hurtFoe(
  arena: Arena,
  foe: Foe,
  power: number,
  from: Point | undefined,
  dealer: Dealer = "rite",
): void {
  wound(arena, foe, power, from, dealer, "foeHit");
}

/** Poison does not add up: the stronger one holds, and its time starts again. */
export function poisonFoe(arena: Arena, bitten: Foe, perSecond: number, dealer: Dealer): void {
  const foe = scapegoatOf(arena, bitten) ?? bitten;
  const extra = ownExtra(foe);
  if (arena.tick >= extra.poisonUntil || perSecond >= extra.poison) {
    extra.poison = perSecond;
    extra.poisonedBy = dealer;
  }
  extra.poisonUntil = arena.tick + ticksOf(POISON.seconds);
  arena.poisonUntil = extra.poisonUntil;
}

/** All poison acts together, once a second. */
export function pulsePoison(arena: Arena): void {
  const { tick, foes } = arena;
  if (tick >= arena.poisonUntil || tick % TICKS_PER_SECOND !== 0) return;
  for (let i = 0; i < foes.count; i++) {
    const foe = foes.items[i];
    const { extra } = foe;
    if (tick < extra.poisonUntil) hurtFoe(arena, foe, extra.poison, undefined, extra.poisonedBy);
  }
}

/** A minion's hit, which may be critical, poison and steal life. A shot can outlive its `minion`. */
export function minionHurtsFoe(
  arena: Arena,
  minion: Minion | undefined,
  foe: Foe,
  power: number,
  from: Point,
  dealer: Dealer,
): void {
  const { criticalChance, lifeSteal } = arena.perks;
  const { poisoners, poisonPercent } = arena.lineage;
  const critical = criticalChance > 0 && nextFraction(arena.random.fight) < criticalChance;
  const dealt = critical
    ? wound(arena, foe, power * LEGION.criticalFactor, from, dealer, "foeCrit")
    : wound(arena, foe, power, from, dealer, "foeHit");
  if (dealt > 0 && !foe.active) dropHeartByChance(arena, foe);
  if (minion === undefined) return;
  minion.hp = Math.min(minion.maxHp, minion.hp + dealt * lifeSteal);
  if (poisoners !== undefined && poisoners.includes(minion.id))
    poisonFoe(arena, foe, (power * (poisonPercent ?? 0)) / 100, dealer);
}

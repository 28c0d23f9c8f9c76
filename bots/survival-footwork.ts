// Where a Survival bot walks: it weighs standing still against a step in each of the eight key directions.
import type { Point } from "../src/arena/cues";
import { isSolid } from "../src/arena/world/field";
import { distanceBetween, travelUntilWithin } from "../src/arena/world/geometry";
import { touchesHazard } from "../src/arena/world/hazards";
import { HEADING_X, HEADING_Y } from "../src/arena/world/heading";
import { headingOfMove, MOVES, STANDING } from "../src/arena/stream/input";
import { findFoesNear } from "../src/arena/world/nearby";
import type { Arena } from "../src/arena/state";

const KEY_DIRECTIONS = 8;
const STRIDE = 1;
/** Enemies further than this are no threat yet. */
const ALERT = 4;
/** A telegraph or a shot goes unnoticed for this many ticks, about a player's reaction time. */
const REACTION_TICKS = 8;
const LOOT_SIGHT = 10;
const WEIGHTS = { foe: 0.12, hazard: 12, shot: 3, wall: 50, goal: 0.5, rest: 0.1 };

function foeDanger(arena: Arena, found: number, spot: Point): number {
  let danger = 0;
  for (let i = 0; i < found; i++) {
    const foe = arena.near[i];
    const gap = distanceBetween(foe, spot) - foe.radius - (foe.stats.reach ?? 0) - arena.hero.radius;
    const harm = Math.max(1, foe.attack - arena.stats.defense);
    danger += harm / (1 + 2 * Math.max(0, gap) * Math.max(0, gap));
  }
  return danger * WEIGHTS.foe;
}

/** Deep inside counts for more than at the edge, which shows the way out. */
function hazardDanger(arena: Arena, spot: Point): number {
  const { items, count } = arena.hazards;
  let danger = 0;
  for (let i = 0; i < count; i++) {
    const hazard = items[i];
    if (arena.tick - hazard.bornAt < REACTION_TICKS || !touchesHazard(hazard, hazard.reach, spot, 0.7))
      continue;
    const across = Math.abs((spot.x - hazard.x) * hazard.dirY - (spot.y - hazard.y) * hazard.dirX);
    danger += 1 + 2 / (1 + (hazard.shape === "lane" ? across : distanceBetween(hazard, spot)));
  }
  return danger * WEIGHTS.hazard;
}

function shotDanger(arena: Arena, spot: Point): number {
  const { items, count } = arena.shots;
  let danger = 0;
  for (let i = 0; i < count; i++) {
    const shot = items[i];
    if (shot.foe === undefined || arena.tick - shot.bornAt < REACTION_TICKS) continue;
    const travel = travelUntilWithin(shot, shot.dirX, shot.dirY, spot, 0.8);
    if (travel >= 0 && travel < ALERT) danger += WEIGHTS.shot;
  }
  return danger;
}

/** The seed and the wave say which omen it takes, or that it takes none. */
function wantedCircle({ circles, setup, wave }: Arena): Point | undefined {
  const place = (setup.seed + wave.number) % (circles.length + 1);
  return place < circles.length && !circles[place].chosen ? circles[place] : undefined;
}

/** A fallen body that would rise, or an omen's circle; else the loot most worth its walk; failing that the boss, or the middle of the field. */
function goalOf(arena: Arena): Point | undefined {
  const { hero, boss } = arena;
  const prompt = arena.remains.length > 0 ? arena.remains[0] : wantedCircle(arena);
  if (prompt !== undefined) return prompt;
  const { items, count } = arena.pickups;
  const worths = {
    corpse: arena.corpses < arena.stats.corpseCapacity ? 2 : 0,
    orb: 1,
    heart: hero.hp < hero.maxHp ? 4 : 0,
  };
  let goal: Point | undefined = undefined;
  let best = 1 / LOOT_SIGHT;
  for (let i = 0; i < count; i++) {
    const pickup = items[i];
    const worth = pickup.drawn ? 0 : worths[pickup.kind] / distanceBetween(hero, pickup);
    if (worth > best) {
      goal = pickup;
      best = worth;
    }
  }
  if (goal !== undefined) return goal;
  if (boss !== undefined && distanceBetween(hero, boss) > ALERT) return boss;
  return Math.max(Math.abs(hero.x), Math.abs(hero.y)) > arena.field.halfSize / 2 ? { x: 0, y: 0 } : undefined;
}

export function chooseMove(arena: Arena): number {
  const { hero, field } = arena;
  const goal = goalOf(arena);
  const found = findFoesNear(arena, hero, ALERT);
  const spot = { x: hero.x, y: hero.y };
  let bestMove = STANDING;
  let leastCost = 0;
  for (let key = 0; key <= KEY_DIRECTIONS; key++) {
    const move = key === 0 ? STANDING : 1 + Math.floor(((key - 1) * MOVES) / KEY_DIRECTIONS);
    if (move !== STANDING) {
      spot.x = hero.x + HEADING_X[headingOfMove(move)] * STRIDE;
      spot.y = hero.y + HEADING_Y[headingOfMove(move)] * STRIDE;
    }
    let cost = foeDanger(arena, found, spot) + hazardDanger(arena, spot) + shotDanger(arena, spot);
    if (goal !== undefined) cost += distanceBetween(spot, goal) * WEIGHTS.goal;
    if (isSolid(field, spot.x, spot.y)) cost += WEIGHTS.wall;
    if (move === STANDING) cost -= WEIGHTS.rest;
    if (move === STANDING || cost < leastCost) {
      bestMove = move;
      leastCost = cost;
    }
  }
  return bestMove;
}

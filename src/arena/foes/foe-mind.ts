// What an enemy decides. One that only runs at the hero decides once, and is then left to the crowd.
import type { Dash } from "../../content/arena/attack-kinds";
import type { AttackId } from "../../content/arena/attacks";
import type { Foe } from "../actors";
import { yieldToShove } from "../fighters";
import { finishAttack, landAttack, signalAttack, specialOf, startCooldown } from "./foe-attacks";
import { leaveField } from "./fall";
import { canRob } from "./hoards";
import { factorOf, phaseOf } from "./foe-powers";
import { distanceBetween, stepTowards, turnTowards } from "../world/geometry";
import { ownExtra } from "./extra";
import type { Arena } from "../state";
import { NEVER, TICKS_PER_SECOND } from "../time";

/** Common enemies are many, and decide only this often; the others decide in every tick. */
const THINK_TICKS = 4;
/** An enemy stops this far inside its reach, so that it stays in touch. */
const PRESS = 0.15;
/** A flanker circles at this distance until it is behind the hero. */
const FLANK_RADIUS = 4;
/** A robber that found no corpse looks again after this long. */
const LOOK_AGAIN_TICKS = 15;

function isReady(arena: Arena, foe: Foe, id: AttackId, distance: number): boolean {
  const attack = specialOf(id);
  // The wait for new helpers starts when the last one dies, or a ward could stand for ever.
  if (attack.kind === "call" && foe.extra.helpers > 0) startCooldown(arena, foe, id);
  if (distance > attack.within || arena.tick < (foe.extra.readyAt[id] ?? 0)) return false;
  if (attack.kind !== "rob" || canRob(arena, foe, attack)) return true;
  ownExtra(foe).readyAt[id] = arena.tick + LOOK_AGAIN_TICKS;
  return false;
}

function readyAttack(
  arena: Arena,
  foe: Foe,
  attacks: AttackId[] | undefined,
  distance: number,
): AttackId | undefined {
  const { learned } = foe.extra;
  if (learned !== undefined && isReady(arena, foe, learned, distance)) return learned;
  if (attacks === undefined) return undefined;
  for (const id of attacks) {
    if (isReady(arena, foe, id, distance)) return id;
  }
  return undefined;
}

/** Heads for the hero's side while it is in front, and returns false once it is behind or close. */
function flank(arena: Arena, foe: Foe, distance: number): boolean {
  const { hero } = arena;
  const dx = foe.x - hero.x;
  const dy = foe.y - hero.y;
  if (dx * hero.dirX + dy * hero.dirY <= 0 || distance < FLANK_RADIUS / 2) return false;
  const aside = dy * hero.dirX - dx * hero.dirY >= 0 ? FLANK_RADIUS : -FLANK_RADIUS;
  stepTowards(foe, hero.x - hero.dirY * aside - hero.dirX, hero.y + hero.dirX * aside - hero.dirY, foe.speed);
  return true;
}

function walk(arena: Arena, foe: Foe, distance: number): void {
  const { hero } = arena;
  const { keeps, shield, flanks, reach } = foe.stats;
  if (flanks === true && flank(arena, foe, distance)) return;
  foe.pace = foe.speed * factorOf(arena, foe, "speed");
  foe.hold = (keeps?.farthest ?? hero.radius + foe.radius + (reach ?? 0)) - PRESS;
  if (keeps !== undefined && distance < keeps.nearest) {
    foe.pace = -foe.pace;
    foe.hold = 0;
  }
  const ticks = foe.stats.rank === "common" && flanks !== true ? THINK_TICKS : 1;
  foe.thinkAt = arena.tick + ticks;
  if (shield !== undefined) {
    turnTowards(foe, hero.x - foe.x, hero.y - foe.y, (shield.turnDegrees * ticks) / TICKS_PER_SECOND);
  }
}

function march(arena: Arena, foe: Foe): void {
  foe.x += foe.dirX * foe.speed;
  foe.y += foe.dirY * foe.speed;
  const isAtWall = foe.x * foe.dirX + foe.y * foe.dirY >= arena.field.halfSize - foe.radius;
  if (isAtWall || arena.tick >= foe.actUntil) leaveField(arena, foe);
}

function continueAct(arena: Arena, foe: Foe): void {
  if (arena.tick >= foe.actUntil) {
    if (foe.act === "windUp") landAttack(arena, foe);
    else finishAttack(arena, foe);
  }
  if (foe.act === "dash") {
    const step = foe.speed * (specialOf(foe.extra.using) as Dash).speed;
    foe.x += foe.dirX * step;
    foe.y += foe.dirY * step;
  }
}

/** Sets the enemy's `pace`, `hold` and next `thinkAt`, and moves it itself where the crowd would not. */
export function think(arena: Arena, foe: Foe): void {
  const { tick } = arena;
  foe.pace = 0;
  foe.thinkAt = tick + 1;
  if (foe.shoveTicks > 0) {
    yieldToShove(foe);
    if (foe.act === "walk") return;
  }
  if (foe.act === "march") return march(arena, foe);
  if (foe.act !== "walk") return continueAct(arena, foe);
  const { stats } = foe;
  const distance = distanceBetween(foe, arena.hero);
  const attacks = phaseOf(foe)?.attacks ?? stats.attacks;
  const attack = tick >= foe.actUntil ? readyAttack(arena, foe, attacks, distance) : undefined;
  if (attack !== undefined) return signalAttack(arena, foe, attack);
  walk(arena, foe, distance);
  const isPlain =
    stats.rank !== "boss" &&
    (attacks ?? foe.extra.learned ?? stats.keeps ?? stats.shield ?? stats.flanks) === undefined;
  if (isPlain) foe.thinkAt = NEVER;
}

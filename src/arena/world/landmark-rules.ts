// What a bog and an altar do in a tick. Range and rich corpses are rules of pickups.ts.
import { GROUND_RULES } from "../../content/arena/grounds";
import type { MinionId } from "../../content/bestiary";
import { MINIONS } from "../../content/minions";
import { pick } from "../../core/random";
import type { Moving } from "../actors";
import { addCue } from "../cues";
import { isThrall, raiseMinion } from "../legion/legion";
import type { Arena } from "../state";
import { ticksOf } from "../time";
import { landmarkAt } from "./landmark";
import { findFoesNear } from "./nearby";

/** Takes back a share of the step that a body has just made. */
function bog(arena: Arena, body: Moving): void {
  const share = (landmarkAt(arena, body)?.slowPercent ?? 0) / 100;
  body.x -= (body.x - body.prevX) * share;
  body.y -= (body.y - body.prevY) * share;
}

export function bogHero(arena: Arena): void {
  bog(arena, arena.hero);
}

/** A dash keeps the pace of its marked lane. */
export function bogFoes(arena: Arena): void {
  const { site, near } = arena;
  if (site?.landmark.slowPercent === undefined) return;
  const found = findFoesNear(arena, site, site.landmark.radius);
  for (let i = 0; i < found; i++) {
    if (near[i].act !== "dash") bog(arena, near[i]);
  }
}

export function bogMinions(arena: Arena): void {
  if (arena.site?.landmark.slowPercent === undefined) return;
  const { items, count } = arena.minions;
  for (let i = 0; i < count; i++) bog(arena, items[i]);
}

export function anySecondTier(arena: Arena): MinionId | undefined {
  const ids = arena.legion.roster.filter((id) => MINIONS[id].tier === 2);
  return ids.length === 0 ? undefined : pick(arena.random.fight, ids);
}

/** As many of the altar's minions stand as it allows. */
export function isAltarSated(arena: Arena): boolean {
  const { items, count } = arena.minions;
  let raised = 0;
  for (let i = 0; i < count; i++) {
    const minion = items[i];
    if (minion.active && minion.slots === 0 && !isThrall(minion) && minion !== arena.legion.consort)
      raised += 1;
  }
  return raised >= (arena.site?.landmark.mostRaised ?? 1);
}

export function tendAltar(arena: Arena): void {
  const { site, hero } = arena;
  const price = landmarkAt(arena, hero)?.offering;
  if (site === undefined || price === undefined || arena.tick % ticksOf(GROUND_RULES.offeringSeconds) !== 0)
    return;
  const isStill = hero.velocityX === 0 && hero.velocityY === 0;
  if (!isStill || arena.corpses === 0 || arena.outcome !== undefined || isAltarSated(arena)) return;
  arena.corpses -= 1;
  site.offered += 1;
  addCue(arena.cues, "offered", site, site.offered, "");
  const id = site.offered >= price ? anySecondTier(arena) : undefined;
  if (id === undefined) return;
  site.offered = 0;
  addCue(arena.cues, "risen", raiseMinion(arena, id, site.x, site.y, 1, 0), 0, id);
}

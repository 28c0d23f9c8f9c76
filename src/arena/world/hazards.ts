import { clamp } from "../../core/numbers";
import type { Foe, Hazard } from "../actors";
import type { Point } from "../cues";
import { isInArc } from "./geometry";
import { hurtMinion, knockMinion } from "../harm";
import { hurtHero } from "../hero/wounds";
import { isMarked, mark, noMarks } from "./marks";
import { ifStill, release } from "./pool";
import { ownExtra } from "../foes/extra";
import type { Arena } from "../state";

/** No minion has this serial. */
const HERO_MARK = 0;

/** Whether a body overlaps the first `reach` of a hazard's ground. */
export function touchesHazard(hazard: Hazard, reach: number, body: Point, radius: number): boolean {
  const { dirX, dirY } = hazard;
  const dx = body.x - hazard.x;
  const dy = body.y - hazard.y;
  if (hazard.shape === "lane") {
    const along = dx * dirX + dy * dirY;
    const across = dx * dirY - dy * dirX;
    const pastEnd = along - clamp(along, 0, reach);
    const pastSide = Math.max(0, Math.abs(across) - hazard.breadth / 2);
    return pastEnd * pastEnd + pastSide * pastSide <= radius * radius;
  }
  if (dx * dx + dy * dy > (reach + radius) * (reach + radius)) return false;
  return hazard.shape === "circle" || isInArc(dirX, dirY, hazard.breadth, dx, dy);
}

/** An invulnerable hero is not marked, so ground that outlasts the invulnerability still hurts. */
function burn(arena: Arena, hazard: Hazard, owner: Foe): void {
  const age = arena.tick - hazard.activeAt;
  const { marks } = hazard;
  if (hazard.pulseTicks > 0 && age % hazard.pulseTicks === 0) noMarks(marks);
  const reach = age < hazard.growTicks ? (hazard.reach * (age + 1)) / hazard.growTicks : hazard.reach;
  const { items, count } = arena.minions;
  for (let i = 0; i < count; i++) {
    const minion = items[i];
    if (
      minion.active &&
      touchesHazard(hazard, reach, minion, minion.radius) &&
      !isMarked(marks, minion.serial)
    ) {
      mark(marks, minion.serial);
      knockMinion(arena, minion, hazard, hazard.knockback);
      hurtMinion(arena, minion, hazard.damage * hazard.againstMinions);
    }
  }
  const { hero } = arena;
  const reachesHero = !isMarked(marks, HERO_MARK) && touchesHazard(hazard, reach, hero, hero.radius);
  if (reachesHero && hurtHero(arena, hazard.damage, owner.id, hazard.attack)) mark(marks, HERO_MARK);
  if (marks.count > 0) ownExtra(owner).hasHit = true;
}

export function updateHazards(arena: Arena): void {
  const { items, count } = arena.hazards;
  for (let i = 0; i < count; i++) {
    const hazard = items[i];
    const owner = ifStill(hazard.owner, hazard.ownerSerial);
    if (owner === undefined || owner.act === "roar" || arena.tick >= hazard.endsAt)
      release(arena.hazards, hazard);
    else if (arena.tick >= hazard.activeAt) burn(arena, hazard, owner);
  }
}

import { LEGION } from "../../content/arena/rules";
import type { MinionId } from "../../content/bestiary";
import { addCue, type Point } from "../cues";
import type { Arena } from "../state";
import { ticksOf } from "../time";
import { isThrall, raiseMinion } from "./legion";

/** Raises a minion that fills no slot and crumbles after `seconds`, unless too many stand already. */
export function raiseThrall(arena: Arena, id: MinionId, at: Point, seconds: number): void {
  const { items, count } = arena.minions;
  let standing = 0;
  for (let i = 0; i < count; i++) standing += items[i].active && isThrall(items[i]) ? 1 : 0;
  if (standing >= LEGION.thralls.most) return;
  const thrall = raiseMinion(arena, id, at.x, at.y, 1, 0);
  thrall.crumblesAt = arena.tick + ticksOf(seconds);
  addCue(arena.cues, "risen", thrall, 0, id);
}

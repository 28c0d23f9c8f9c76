import { FORMATIONS, type FormationId, type FormationShape, NO_EFFECT } from "../../content/arena/formations";
import { LEGION } from "../../content/arena/rules";
import type { Minion } from "../actors";
import { addCue } from "../cues";
import { cosine, sine } from "../world/heading";
import { refreshMinionHp } from "./legion";
import type { Arena } from "../state";
import { ticksOf } from "../time";

/** Rows fill from the front, and the last one in use stands nearest the hero. */
function placeInRows(
  minion: Minion,
  place: number,
  count: number,
  rows: number[],
  nearest: number,
  gap: number,
): void {
  let first = 0;
  let behind = -1;
  for (let row = 0; first < count; row++) {
    const size = Math.min(rows[Math.min(row, rows.length - 1)], count - first);
    if (behind < 0 && place < first + size) minion.aside = (place - first - (size - 1) / 2) * gap;
    if (place < first + size) behind += 1;
    first += size;
  }
  minion.ahead = nearest + behind * gap;
}

function ringRadius(shape: FormationShape, count: number): number {
  return shape.kind === "ring" && count > 0
    ? Math.min(shape.radius + shape.perMinion * count, shape.widest)
    : 0;
}

/** Places alternate left and right of the first, so the front line fills before the back. */
function assignPlace(minion: Minion, shape: FormationShape, place: number, count: number): void {
  const steps = Math.ceil(place / 2);
  const side = place % 2 === 0 ? -1 : 1;
  if (shape.kind === "rows") {
    placeInRows(minion, place, count, shape.rows, shape.nearest, shape.gap);
  } else if (shape.kind === "wedge") {
    minion.ahead = shape.tip - steps * shape.gap;
    minion.aside = side * steps * shape.gap;
  } else {
    const radius = ringRadius(shape, count);
    const degrees = (side * steps * 360) / count;
    minion.ahead = radius * cosine(degrees);
    minion.aside = radius * sine(degrees);
  }
}

function isFrontLine(minion: Minion): boolean {
  return minion.stats.range <= LEGION.frontLineRange;
}

/** Two of a line that are in each other's way trade places, instead of jamming. */
export function tradePlacesIfCrossed(arena: Arena, a: Minion, b: Minion): void {
  const { dirX, dirY } = arena.hero;
  const { ahead, aside } = a;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const agreement = (dx * dirX + dy * dirY) * (b.ahead - ahead) + (dy * dirX - dx * dirY) * (b.aside - aside);
  if (agreement >= 0 || isFrontLine(a) !== isFrontLine(b)) return;
  a.ahead = b.ahead;
  a.aside = b.aside;
  b.ahead = ahead;
  b.aside = aside;
}

/** Gives every minion its place, those that fight hand to hand first. */
export function arrangeLegion(arena: Arena): void {
  const { items, count } = arena.minions;
  const { shape } = FORMATIONS[arena.legion.formation];
  let living = 0;
  let frontLine = 0;
  for (let i = 0; i < count; i++) {
    if (!items[i].active) continue;
    living += 1;
    if (isFrontLine(items[i])) frontLine += 1;
  }
  let nextInFront = 0;
  let nextBehind = frontLine;
  for (let i = 0; i < count; i++) {
    const minion = items[i];
    if (!minion.active) continue;
    assignPlace(minion, shape, isFrontLine(minion) ? nextInFront : nextBehind, living);
    if (isFrontLine(minion)) nextInFront += 1;
    else nextBehind += 1;
  }
  arena.legion.needsArranging = false;
  arena.legion.ring = ringRadius(shape, living);
  refreshMinionHp(arena);
  arena.tally.mostMinions = Math.max(arena.tally.mostMinions, living);
}

export function changeFormation(arena: Arena): void {
  const { legion, tick } = arena;
  if (tick < legion.formationReadyAt) {
    addCue(arena.cues, "refused", arena.hero, 0, "cooldown");
    return;
  }
  legion.formation = FORMATIONS[legion.formation].next;
  legion.formationReadyAt = tick + ticksOf(LEGION.formationCooldown);
  legion.formedAt = tick + (arena.perks.warHorn > 0 ? 0 : ticksOf(LEGION.formingSeconds));
  legion.needsArranging = true;
  addCue(arena.cues, "formation", arena.hero, 0, legion.formation);
}

export function updateFormationEffect(arena: Arena): void {
  const { legion } = arena;
  const effect = arena.tick < legion.formedAt ? NO_EFFECT : FORMATIONS[legion.formation].effect;
  if (effect === legion.effect) return;
  legion.effect = effect;
  refreshMinionHp(arena);
}

/** For the places of a formation's text: its defense, and each factor's distance from 1 in percent. */
export function formationFigures(id: FormationId): Record<string, number> {
  const { defense, attack, rate, speed, hp, shelter = 0 } = FORMATIONS[id].effect;
  const percent = (factor: number): number => Math.floor(100 * Math.abs(factor - 1) + 0.5);
  return {
    defense,
    attack: percent(attack),
    rate: percent(rate),
    speed: percent(speed),
    hp: percent(hp),
    shelter: percent(1 + shelter),
  };
}

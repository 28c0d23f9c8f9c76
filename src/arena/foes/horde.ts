import { FIELD } from "../../content/arena/rules";
import { moveCrowd } from "./crowd";
import { keepInside, slide } from "../world/field";
import { GLIDE } from "../fighters";
import { think } from "./foe-mind";
import { findFoesNear } from "../world/nearby";
import type { Arena } from "../state";

/** Enemies a square unit that count as a crush; side by side they stand at about half of this. */
const CRUSH = 3.2;

/** Lets the enemies decide, and copies them into the crowd's columns. */
function gather(arena: Arena): void {
  const { crowd, foes, tick } = arena;
  const { x, y, pace, hold } = crowd;
  const { items } = foes;
  let count = 0;
  // A boss may call helpers meanwhile, so the count is read anew.
  while (count < foes.count) {
    const foe = items[count];
    count += 1;
    foe.prevX = foe.x;
    foe.prevY = foe.y;
    if (foe.thinkAt <= tick) think(arena, foe);
    x[count] = foe.x;
    y[count] = foe.y;
    pace[count] = foe.jammed ? 0 : foe.pace;
    hold[count] = foe.hold;
  }
  crowd.count = count;
}

/** Copies the places back; a firm enemy takes the one from before the pushing. */
function scatter(arena: Arena): void {
  const { crowded, field } = arena;
  const { count, x, y, cell, place, sortedX, sortedY, cellEnd, scale } = arena.crowd;
  const { items } = arena.foes;
  const heroX = arena.hero.x;
  const mostInCell = CRUSH / (scale * scale);
  const clearOfWalls = (field.halfSize - FIELD.clearance) * (field.halfSize - FIELD.clearance);
  for (let i = 1; i <= count; i++) {
    const foe = items[i - 1];
    const sorted = place[i];
    const ownX = sortedX[sorted];
    const ownY = sortedY[sorted];
    crowded[sorted] = foe;
    if (foe.firm) {
      foe.x = x[i];
      foe.y = y[i];
      foe.jammed = false;
      foe.facing = (foe.act === "walk" ? heroX - ownX : foe.dirX) < 0 ? -1 : 1;
    } else {
      const c = cell[i];
      foe.x = ownX;
      foe.y = ownY;
      foe.facing = heroX < ownX ? -1 : 1;
      foe.jammed = cellEnd[c] - cellEnd[c - 1] > mostInCell;
    }
    if (ownX * ownX > clearOfWalls || ownY * ownY > clearOfWalls) keepInside(field, foe, foe.radius);
  }
}

/** Asking each obstacle for its enemies costs far less than asking each enemy for its obstacle. */
function slideRoundObstacles(arena: Arena): void {
  const { field, near } = arena;
  const { left, bottom, columns, rows, scale } = arena.crowd;
  const right = left + columns / scale;
  const top = bottom + rows / scale;
  for (const obstacle of field.obstacles) {
    const { x, y, radius } = obstacle;
    if (x + radius < left || x - radius > right || y + radius < bottom || y - radius > top) continue;
    const found = findFoesNear(arena, obstacle, radius);
    for (let i = 0; i < found; i++) slide(field, near[i], near[i].radius, GLIDE);
  }
}

export function moveHorde(arena: Arena): void {
  gather(arena);
  if (arena.crowd.count === 0) return;
  moveCrowd(arena.crowd, arena.hero.x, arena.hero.y, FIELD.foeSpacing);
  scatter(arena);
  slideRoundObstacles(arena);
}

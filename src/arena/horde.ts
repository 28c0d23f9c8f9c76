import { FIELD } from "../content/arena/rules";
import { moveCrowd } from "./crowd";
import { slide } from "./field";
import { GLIDE } from "./fighters";
import { think } from "./foe-mind";
import type { Arena } from "./state";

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
    pace[count] = foe.pace;
    hold[count] = foe.hold;
  }
  crowd.count = count;
}

/** Copies the places back; a firm enemy takes the one from before the pushing. */
function scatter(arena: Arena): void {
  const { crowded, field } = arena;
  const { count, member, x, y, sortedX, sortedY } = arena.crowd;
  const { items } = arena.foes;
  const heroX = arena.hero.x;
  for (let place = 1; place <= count; place++) {
    const i = member[place];
    const foe = items[i - 1];
    crowded[place] = foe;
    if (foe.firm) {
      foe.x = x[i];
      foe.y = y[i];
      foe.facing = (foe.act === "walk" ? heroX - x[i] : foe.dirX) < 0 ? -1 : 1;
    } else {
      foe.x = sortedX[place];
      foe.y = sortedY[place];
      foe.facing = heroX < x[i] ? -1 : 1;
    }
    slide(field, foe, foe.radius, GLIDE);
  }
}

export function moveHorde(arena: Arena): void {
  gather(arena);
  if (arena.crowd.count === 0) return;
  moveCrowd(arena.crowd, arena.hero.x, arena.hero.y, FIELD.foeSpacing);
  scatter(arena);
}

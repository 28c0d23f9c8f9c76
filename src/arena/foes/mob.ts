import { FIELD } from "../../content/arena/rules";
import { MOB } from "../../content/arena/waves";
import { nextFraction } from "../../core/random";
import type { Arena } from "../state";
import { ticksOf } from "../time";
import { cosine, sine } from "../world/heading";
import { spawnFoe } from "./spawn";

/** Rings the hero on the entry box. Those whose place lies beyond a wall come from the other side. */
export function sendMob(arena: Arena): void {
  const { hero, wave, field } = arena;
  const { halfWidth, halfHeight } = FIELD.entry;
  const count = Math.min(MOB.base + MOB.perWave * wave.number, FIELD.mostFoes - arena.foes.count);
  const turn = nextFraction(arena.random.spawns);
  wave.mobAt = arena.tick + ticksOf(MOB.seconds);
  for (let i = 0; i < count; i++) {
    const degrees = (360 * (i + turn)) / count;
    const toBox = 1 / Math.max(Math.abs(cosine(degrees)), Math.abs(sine(degrees)));
    const x = halfWidth * toBox * cosine(degrees);
    const y = halfHeight * toBox * sine(degrees);
    spawnFoe(
      arena,
      MOB.foe,
      hero.x + (Math.abs(hero.x + x) < field.halfSize ? x : -x),
      hero.y + (Math.abs(hero.y + y) < field.halfSize ? y : -y),
    );
  }
}

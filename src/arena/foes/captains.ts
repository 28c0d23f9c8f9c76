import { FOES } from "../../content/arena/foes";
import { CAPTAINS, WAVES } from "../../content/arena/waves";
import { createRandom } from "../../core/random";
import type { Foe } from "../actors";
import { addCue } from "../cues";
import { ownExtra } from "./extra";
import type { Arena } from "../state";
import { STREAMS } from "../streams";
import { entryPoint } from "./entries";
import { bossesOf, drawDistinct } from "./line-up";
import { restlessOf, sendRestless } from "./restless";
import { spawnFoe } from "./spawn";

export function hasCaptains(arena: Arena, wave: number): boolean {
  if (arena.setup.mode === "ambush" || CAPTAINS.waves.length === 0) return false;
  const every = arena.terms.captainsEvery;
  const sinceFirst = wave - Math.min(...CAPTAINS.waves);
  const isDue =
    restlessOf(arena, wave) !== undefined ||
    CAPTAINS.waves.includes(((wave - 1) % WAVES.count) + 1) ||
    (every !== undefined && sinceFirst >= 0 && sinceFirst % every === 0);
  return isDue && bossesOf(arena, wave).length === 0;
}

export function makeCaptain(arena: Arena, foe: Foe): void {
  const extra = ownExtra(foe);
  extra.captain = true;
  extra.corpses = CAPTAINS.corpses;
  foe.maxHp *= CAPTAINS.might;
  foe.hp = foe.maxHp;
  foe.attack *= CAPTAINS.might;
  arena.captains += 1;
}

export function sendCaptains(arena: Arena): void {
  const { number } = arena.wave;
  const random = createRandom([arena.setup.seed, STREAMS.captains, number]);
  const restless = restlessOf(arena, number);
  if (restless !== undefined)
    return makeCaptain(arena, sendRestless(arena, restless, entryPoint(arena, random)));
  const latest = Math.max(number, Math.min(...CAPTAINS.foes.map((id) => FOES[id].wave)));
  const fit = CAPTAINS.foes.filter((id) => FOES[id].wave <= latest);
  const ids = drawDistinct(random, fit, CAPTAINS.count);
  for (let i = 0; i < CAPTAINS.count; i++) {
    const { x, y } = entryPoint(arena, random);
    makeCaptain(arena, spawnFoe(arena, ids[i % ids.length], x, y));
  }
  addCue(arena.cues, "captains", arena.hero, CAPTAINS.count, "");
}

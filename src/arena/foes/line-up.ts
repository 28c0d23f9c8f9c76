// Which bosses a run meets. The seed alone decides, so any wave's can be named beforehand.
import { type ArenaFoeId, FOES } from "../../content/arena/foes";
import { FIELD } from "../../content/arena/rules";
import { ENDLESS, WAVES } from "../../content/arena/waves";
import { createRandom, pickWeighted, type Random } from "../../core/random";
import { idsOf } from "../../core/records";
import { addCue } from "../cues";
import type { Arena } from "../state";
import { STREAMS } from "../streams";
import { spawnBoss } from "./bands";
import { BAND_SPREAD, withinWalls } from "./entries";

/** Bosses that come together enter this far apart. */
const BOSS_GAP = 8;

export function weightOf(id: ArenaFoeId): number {
  return FOES[id].weight;
}

/** Up to `count` of them, no two alike. */
export function drawDistinct(random: Random, ids: ArenaFoeId[], count: number): ArenaFoeId[] {
  const drawn: ArenaFoeId[] = [];
  while (drawn.length < Math.min(count, ids.length)) {
    const rest = ids.filter((id) => !drawn.includes(id));
    drawn.push(pickWeighted(random, rest, weightOf));
  }
  return drawn;
}

function allBosses(): ArenaFoeId[] {
  return idsOf(FOES).filter((id) => FOES[id].rank === "boss" && FOES[id].weight > 0);
}

export function bossesOf(arena: Arena, wave: number): ArenaFoeId[] {
  const { setup } = arena;
  const random = createRandom([setup.seed, STREAMS.bosses, wave]);
  const all = allBosses();
  if (wave > WAVES.count)
    return drawDistinct(random, all, wave % ENDLESS.bossEvery === 0 ? ENDLESS.bosses : 0);
  const candidates = all.filter((id) => FOES[id].wave === wave);
  const tested = candidates.filter((id) => setup.mode === "survival" && id === setup.boss);
  const drawn = drawDistinct(random, tested.length > 0 ? tested : candidates, 1);
  const first = Math.min(wave, ...all.map((id) => FOES[id].wave));
  const isJoined = wave === WAVES.count && first < wave && arena.terms.firstBossReturns === true;
  return isJoined ? [...drawn, ...bossesOf(arena, first)] : drawn;
}

/** Until the run is won, none past its last wave is told of. */
export function nextBossAfter(arena: Arena, wave: number): Arena["nextBoss"] {
  if (arena.setup.mode === "ambush") return undefined;
  const waves =
    wave > WAVES.count
      ? [wave + ENDLESS.bossEvery - (wave % ENDLESS.bossEvery)]
      : allBosses()
          .map((id) => FOES[id].wave)
          .filter((other) => other > wave && other <= WAVES.count);
  if (waves.length === 0) return undefined;
  const next = Math.min(...waves);
  return { wave: next, id: bossesOf(arena, next)[0] };
}

/** Brings the wave's bosses, from above where there is room, and says whether it has any. */
export function sendBosses(arena: Arena): boolean {
  const { hero } = arena;
  const ids = bossesOf(arena, arena.wave.number);
  const y = withinWalls(arena, hero.y, FIELD.entry.halfHeight + BAND_SPREAD);
  for (let i = 0; i < ids.length; i++) {
    const boss = spawnBoss(arena, ids[i], hero.x + BOSS_GAP * (i - (ids.length - 1) / 2), y);
    addCue(arena.cues, "boss", boss, 0, boss.id);
  }
  return ids.length > 0;
}

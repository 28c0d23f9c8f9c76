import { type ArenaFoeId, type FoeRank, FOES } from "../../content/arena/foes";
import { BOSSES, FIELD } from "../../content/arena/rules";
import { MOB, WAVE_FACTORS, type WaveFactors, WAVES } from "../../content/arena/waves";
import { nextFraction, nextInteger, pickWeighted } from "../../core/random";
import { idsOf } from "../../core/records";
import { addCue, type Point } from "../cues";
import { endArena } from "../ending";
import { drawAllOrbs } from "../world/pickups";
import { sendMob } from "./mob";
import { spawnFoe } from "./spawn";
import type { Arena, Wave } from "../state";
import type { Terms } from "../terms";
import { NEVER, ticksOf } from "../time";

/** The members of a pack stand in a square of this side, outside the entry box. */
const PACK_SPREAD = 2;

/** A figure for a wave, on the line through the rows that stand for the waves around it. */
function alongRows<Row>(
  rows: Row[],
  wave: number,
  waveOf: (row: Row) => number,
  figureOf: (row: Row) => number,
): number {
  let before = rows[0];
  for (const row of rows) {
    if (wave < waveOf(row)) {
      const share = (wave - waveOf(before)) / Math.max(1, waveOf(row) - waveOf(before));
      return figureOf(before) + (figureOf(row) - figureOf(before)) * share;
    }
    before = row;
  }
  return figureOf(before);
}

function factorsOf(wave: number): WaveFactors {
  const factor = (name: keyof WaveFactors): number =>
    alongRows(
      WAVE_FACTORS,
      wave,
      (row) => row.from,
      (row) => row[name],
    );
  return { from: wave, hp: factor("hp"), attack: factor("attack"), speed: factor("speed") };
}

/** Seconds between spawns. */
export function spawnInterval(wave: number): number {
  return alongRows(
    WAVES.intervals,
    wave,
    (row) => row.wave,
    (row) => row.seconds,
  );
}

function foesOf(rank: FoeRank, wave: number): ArenaFoeId[] {
  return idsOf(FOES).filter((id) => {
    const foe = FOES[id];
    return id !== MOB.foe && foe.rank === rank && (rank === "boss" ? foe.wave === wave : foe.wave <= wave);
  });
}

function firstEliteWave(): number {
  return Math.min(NEVER, ...foesOf("elite", NEVER).map((id) => FOES[id].wave));
}

/** A wave that has yet to begin. */
export function createWave(number: number, tick: number, terms: Terms): Wave {
  return {
    number,
    factors: factorsOf(number),
    common: foesOf("common", number),
    elite: foesOf(
      "elite",
      number >= (terms.eliteWave ?? NEVER) ? Math.max(number, firstEliteWave()) : number,
    ),
    resting: false,
    beganAt: tick,
    endsAt: tick + ticksOf(terms.waveSeconds ?? WAVES.seconds),
    spawnAt: tick,
    mobAt: tick,
    enraged: false,
  };
}

/** `offset` from the hero along one axis, or as far the other way if a wall is in between. */
function withinWalls(arena: Arena, hero: number, offset: number): number {
  return Math.abs(hero + offset) <= arena.field.halfSize - PACK_SPREAD ? hero + offset : hero - offset;
}

/** A point on the box around the screen. */
function entryPoint(arena: Arena): Point {
  const random = arena.random.spawns;
  const { halfWidth, halfHeight } = FIELD.entry;
  const side = nextFraction(random) < 0.5 ? -1 : 1;
  const along = 2 * nextFraction(random) - 1;
  const isAboveOrBelow = nextFraction(random) * (halfWidth + halfHeight) < halfWidth;
  return {
    x: withinWalls(arena, arena.hero.x, halfWidth * (isAboveOrBelow ? along : side)),
    y: withinWalls(arena, arena.hero.y, halfHeight * (isAboveOrBelow ? side : along)),
  };
}

function weightOf(id: ArenaFoeId): number {
  return FOES[id].weight;
}

function spawnGroup(arena: Arena): void {
  const random = arena.random.spawns;
  const { common, elite } = arena.wave;
  const roll = nextFraction(random);
  const isElite = roll >= 1 - WAVES.eliteChance && elite.length > 0;
  const id = pickWeighted(random, isElite ? elite : common, weightOf);
  const count = roll < WAVES.packChance ? nextInteger(random, WAVES.pack.least, WAVES.pack.most) : 1;
  const { x, y } = entryPoint(arena);
  const spreadX = x < arena.hero.x ? -PACK_SPREAD : PACK_SPREAD;
  const spreadY = y < arena.hero.y ? -PACK_SPREAD : PACK_SPREAD;
  for (let i = 0; i < count; i++)
    spawnFoe(arena, id, x + nextFraction(random) * spreadX, y + nextFraction(random) * spreadY);
}

/** Announces `arena.wave`, and brings its boss, from above where there is room. */
function beginWave(arena: Arena): void {
  const { wave, hero } = arena;
  addCue(arena.cues, "wave", hero, wave.number, "");
  const bosses = foesOf("boss", wave.number);
  if (bosses.length === 0) return;
  const boss = spawnFoe(
    arena,
    bosses[0],
    hero.x,
    withinWalls(arena, hero.y, FIELD.entry.halfHeight + PACK_SPREAD),
  );
  wave.endsAt = NEVER;
  wave.mobAt = NEVER;
  addCue(arena.cues, "boss", boss, 0, boss.id);
}

function endWave(arena: Arena): void {
  const { wave } = arena;
  if (arena.setup.mode === "ambush" || wave.number >= WAVES.count) return endArena(arena, "won", undefined);
  wave.resting = true;
  wave.enraged = false;
  wave.endsAt = arena.tick + ticksOf(arena.terms.restSeconds ?? WAVES.restSeconds);
  drawAllOrbs(arena);
  addCue(arena.cues, "rest", arena.hero, wave.number, "");
}

export function runWaves(arena: Arena): void {
  const { tick, boss } = arena;
  if (tick >= arena.wave.endsAt) {
    if (!arena.wave.resting) return endWave(arena);
    arena.wave = createWave(arena.wave.number + 1, tick, arena.terms);
  }
  const { wave } = arena;
  if (wave.resting) return;
  if (tick === wave.beganAt) beginWave(arena);
  if (boss !== undefined && !wave.enraged && tick - wave.beganAt >= ticksOf(BOSSES.enrageSeconds)) {
    wave.enraged = true;
    addCue(arena.cues, "enraged", boss, 0, boss.id);
  }
  if (tick >= wave.mobAt) sendMob(arena);
  if (tick < wave.spawnAt || arena.foes.count >= FIELD.mostFoes) return;
  wave.spawnAt = tick + ticksOf(spawnInterval(wave.number));
  spawnGroup(arena);
}

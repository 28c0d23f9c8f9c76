import type { FoeRank } from "../../content/arena/foe-kinds";
import { type ArenaFoeId, FOES } from "../../content/arena/foes";
import { BOSSES, FIELD } from "../../content/arena/rules";
import { ENDLESS, MOB, WAVE_FACTORS, type WaveFactors, WAVES } from "../../content/arena/waves";
import { nextFraction, nextInteger, pickWeighted } from "../../core/random";
import { idsOf } from "../../core/records";
import { addCue } from "../cues";
import { endArena, winSurvival } from "../ending";
import { drawAllOrbs } from "../world/pickups";
import { hasCaptains, sendCaptains } from "./captains";
import { entryPoint, sendBand, sendRing } from "./entries";
import { bossesOf, nextBossAfter, sendBosses, weightOf } from "./line-up";
import { closeCircles, drawCircles, sendOmens, standInCircles } from "./omens";
import { givePrize, raisePromisedThralls } from "./prizes";
import type { Arena, Wave } from "../state";
import type { Terms } from "../terms";
import { NEVER, ticksOf } from "../time";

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
    return id !== MOB.foe && foe.rank === rank && foe.weight > 0 && foe.wave <= wave;
  });
}

function growthOf(wave: number): number {
  let growth = 1;
  for (let past = WAVES.count; past < wave && growth < ENDLESS.mostGrowth; past++) growth *= ENDLESS.growth;
  return Math.min(growth, ENDLESS.mostGrowth);
}

function firstEliteWave(): number {
  return Math.min(NEVER, ...foesOf("elite", NEVER).map((id) => FOES[id].wave));
}

/** A wave that has yet to begin. */
export function createWave(number: number, tick: number, terms: Terms): Wave {
  return {
    number,
    factors: factorsOf(number),
    growth: growthOf(number),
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
    omens: [],
    chosenOmen: undefined,
    captainsFollow: false,
    enraged: false,
  };
}

function spawnGroup(arena: Arena): void {
  const random = arena.random.spawns;
  const { common, elite } = arena.wave;
  const roll = nextFraction(random);
  const percent = arena.ground?.elitePercent;
  const isElite = roll >= 1 - (percent === undefined ? WAVES.eliteChance : percent / 100) && elite.length > 0;
  const id = pickWeighted(random, isElite ? elite : common, weightOf);
  const count = roll < WAVES.packChance ? nextInteger(random, WAVES.pack.least, WAVES.pack.most) : 1;
  sendBand(arena, id, count, entryPoint(arena, random), random);
}

function sendMob(arena: Arena): void {
  arena.wave.mobAt = arena.tick + ticksOf(MOB.seconds);
  sendRing(arena, MOB.foe, MOB.base + MOB.perWave * arena.wave.number, arena.random.spawns);
}

/** Announces `arena.wave`, and brings its leaders. */
function beginWave(arena: Arena): void {
  const { wave, hero } = arena;
  addCue(arena.cues, "wave", hero, wave.number, "");
  arena.nextBoss = nextBossAfter(arena, wave.number);
  raisePromisedThralls(arena);
  if (hasCaptains(arena, wave.number)) sendCaptains(arena);
  if (!sendBosses(arena)) return;
  wave.endsAt = NEVER;
  wave.mobAt = NEVER;
}

function beginRest(arena: Arena): void {
  const { wave } = arena;
  const next = wave.number + 1;
  wave.resting = true;
  wave.enraged = false;
  wave.endsAt = arena.tick + ticksOf(arena.terms.restSeconds ?? WAVES.restSeconds);
  drawAllOrbs(arena);
  addCue(arena.cues, "rest", arena.hero, wave.number, "");
  givePrize(arena);
  wave.captainsFollow = hasCaptains(arena, next);
  if (bossesOf(arena, next).length === 0 && !wave.captainsFollow) drawCircles(arena, next);
}

function endWave(arena: Arena): void {
  if (arena.setup.mode === "ambush") endArena(arena, "won", undefined);
  else if (arena.wave.number === WAVES.count && arena.victory === undefined) winSurvival(arena);
  else beginRest(arena);
}

/** The victor's answer. The next tick ends the last wave again, this time with a rest. */
export function goOn(arena: Arena): void {
  if (!arena.asksToGoOn) return;
  arena.asksToGoOn = false;
}

export function runWaves(arena: Arena): void {
  const { tick, boss } = arena;
  if (tick >= arena.wave.endsAt) {
    if (!arena.wave.resting) return endWave(arena);
    arena.wave = createWave(arena.wave.number + 1, tick, arena.terms);
    closeCircles(arena);
  }
  const { wave } = arena;
  if (wave.resting) return standInCircles(arena);
  if (tick === wave.beganAt) beginWave(arena);
  if (boss !== undefined && !wave.enraged && tick - wave.beganAt >= ticksOf(BOSSES.enrageSeconds)) {
    wave.enraged = true;
    addCue(arena.cues, "enraged", boss, 0, boss.id);
  }
  if (tick >= wave.mobAt) sendMob(arena);
  sendOmens(arena);
  if (tick < wave.spawnAt || arena.foes.count >= FIELD.mostFoes) return;
  wave.spawnAt = tick + ticksOf(spawnInterval(wave.number));
  spawnGroup(arena);
}

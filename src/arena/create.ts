import { FIRST_FORMATION, FORMATIONS } from "../content/arena/formations";
import { FIELD } from "../content/arena/rules";
import type { Boon } from "../content/arena/perks";
import type { MinionId } from "../content/bestiary";
import { BASE_STATS } from "../content/hero-stats";
import { clamp } from "../core/numbers";
import { createRandom } from "../core/random";
import { idsOf } from "../core/records";
import type { HeroStats } from "../core/stats";
import { perksFrom, statsFrom } from "./hero/boons";
import { metaBoons } from "./coins";
import { createCrowd } from "./foes/crowd";
import { createCarried } from "./hero/carried";
import { boonOf, firstPassives } from "./hero/goods";
import { createField } from "./world/field";
import { placeSite } from "./world/landmark";
import { createHero } from "./hero/hero";
import { minionsInOrder } from "./stream/input";
import { raiseConsort } from "./legion/consort";
import { isSummonable } from "./legion/legion";
import { levelCost } from "./hero/levels";
import { createPool } from "./world/pool";
import type { AmbushSetup, ArenaSetup } from "./setup";
import type { Arena, Legion } from "./state";
import { STREAMS } from "./streams";
import { groundOf, lineageOf, termsOf } from "./terms";
import { createWave } from "./foes/waves";

const LEVELS_PER_SKIPPED_WAVE = 1.5;

function gearBoon(setup: AmbushSetup): Boon {
  const stats: Partial<HeroStats> = {};
  for (const stat of idsOf(BASE_STATS)) stats[stat] = setup.stats[stat] - BASE_STATS[stat];
  return { stats, perks: setup.perks };
}

function createLegion(setup: ArenaSetup): Legion {
  const roster = minionsInOrder();
  const summonable = roster.filter((id) => isSummonable(id));
  const known =
    setup.mode === "ambush"
      ? summonable.filter((id) => setup.minions.includes(id))
      : [lineageOf(setup).minion ?? summonable[0]];
  const unlocked: Partial<Record<MinionId, boolean>> = {};
  for (const id of known) unlocked[id] = true;
  return {
    roster,
    unlocked,
    lastSummoned: known.length > 0 ? known[0] : undefined,
    summonReadyAt: 0,
    // A consort's slots are kept for him while he lies fallen.
    slotsUsed: lineageOf(setup).consort?.slots ?? 0,
    formation: FIRST_FORMATION,
    formationReadyAt: 0,
    formedAt: 0,
    effect: FORMATIONS[FIRST_FORMATION].effect,
    needsArranging: false,
    ring: 0,
    consort: undefined,
    meals: 0,
  };
}

function skippedXp(setup: ArenaSetup): number {
  const levels = setup.mode === "survival" ? LEVELS_PER_SKIPPED_WAVE * ((setup.wave ?? 1) - 1) : 0;
  let xp = 0;
  for (let level = 1; level <= levels; level++) xp += levelCost(level);
  return xp;
}

/** A new run shares nothing with an earlier one. */
export function createArena(setup: ArenaSetup): Arena {
  const { seed } = setup;
  const boons = setup.mode === "survival" ? metaBoons(setup.meta) : [gearBoon(setup)];
  const passives = firstPassives(setup);
  for (const passive of passives) boons.push(boonOf(passive));
  const stats = statsFrom(boons);
  const perks = perksFrom(boons);
  const terms = termsOf(setup);
  const ground = groundOf(setup);
  const site = placeSite(ground, createRandom([seed, STREAMS.site]));
  const arena: Arena = {
    setup,
    lineage: lineageOf(setup),
    terms,
    ground,
    tick: 0,
    outcome: undefined,
    victory: undefined,
    asksToGoOn: false,
    cues: { items: [], count: 0 },
    hero: createHero(setup.mode === "ambush" ? clamp(setup.hp, 1, stats.maxHp) : stats.maxHp, stats.maxHp),
    stats,
    perks,
    corpses: Math.min(perks.startCorpses, stats.corpseCapacity),
    passives,
    carried: createCarried(),
    explodeReadyAt: 0,
    explodeHeld: 0,
    refining: undefined,
    legion: createLegion(setup),
    growth: { level: 1, xp: skippedXp(setup), offer: [], ranks: {}, boons, ripeAt: {} },
    wave: createWave(setup.wave ?? 1, 1, terms),
    circles: [],
    favours: { refines: 0, rerolls: 0, thralls: 0 },
    nextBoss: undefined,
    tally: { kills: 0, bosses: 0, mostMinions: 0, damage: {}, paidTicks: 0, paidKills: 0, paidBosses: 0 },
    field: createField(createRandom([seed, STREAMS.field]), site),
    site,
    minions: createPool(),
    foes: createPool(),
    shots: createPool(),
    hazards: createPool(),
    pickups: createPool(),
    bosses: [],
    boss: undefined,
    remains: [],
    captains: 0,
    restless: undefined,
    poisonUntil: 0,
    random: {
      spawns: createRandom([seed, STREAMS.spawns]),
      fight: createRandom([seed, STREAMS.fight]),
      cards: createRandom([seed, STREAMS.cards]),
      omens: createRandom([seed, STREAMS.omens]),
    },
    crowd: createCrowd(),
    crowded: {},
    near: [],
    longestReach: 0,
    widestFoe: FIELD.widestFoe,
  };
  raiseConsort(arena);
  return arena;
}

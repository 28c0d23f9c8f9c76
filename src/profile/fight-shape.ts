import type {
  Fighter,
  FightState,
  FightTerms,
  Foe,
  Growth,
  Hero,
  Killer,
  Memory,
  Minion,
  OpenChoice,
  Tally,
  Unit,
} from "../combat/types";
import type { DueEffect } from "../content/own-effects";
import type { Random } from "../core/random";
import { COUNT, FLAG, listOf, mapOf, NAME, oneOf, optional, record, WHOLE, wholeFrom } from "./shape";
import type { Fields } from "./shape";

const NAMES = listOf(NAME);
const RANDOM = record<Random>({ a0: COUNT, a1: COUNT, a2: COUNT, b0: COUNT, b1: COUNT, b2: COUNT });

const UNIT: Fields<Unit> = { uid: COUNT, hp: COUNT, maxHp: wholeFrom(1) };
const FIGHTER: Fields<Fighter> = { ...UNIT, block: COUNT, statuses: mapOf(WHOLE) };

export const DUE_EFFECTS = optional(listOf(record<DueEffect>({ id: NAME, amount: WHOLE })));
export const KILLER: Fields<Killer> = { foe: optional(NAME), attack: NAME };

const HERO = record<Hero>({
  ...FIGHTER,
  mp: COUNT,
  maxMp: COUNT,
  defense: COUNT,
  summonSlots: COUNT,
  corpseCapacity: COUNT,
});

const TALLY = record<Tally>({
  kills: COUNT,
  cardsPlayed: COUNT,
  raised: COUNT,
  fallen: COUNT,
  corpsesSpent: COUNT,
  hpLost: COUNT,
});

const TERMS = record<FightTerms>({
  foeHpPercent: optional(wholeFrom(1)),
  bossMoveEvery: optional(wholeFrom(1)),
  rotsAbove: optional(COUNT),
  corpsesPerMinion: optional(COUNT),
  poisonedCorpses: optional(COUNT),
});

const MINION = record<Minion>({
  ...UNIT,
  id: NAME,
  attack: COUNT,
  consortOf: optional(NAME),
  card: optional(NAME),
  turned: optional(record({ foe: NAME, step: COUNT })),
});

const CHOICE = record<OpenChoice>({
  use: oneOf({ play: true, potion: true }),
  id: NAME,
  target: optional(COUNT),
  step: COUNT,
  kind: NAME,
  options: listOf(NAME, 1),
  memory: record<Memory>({
    consumed: COUNT,
    shortfall: optional(COUNT),
    energy: optional(COUNT),
    minion: optional(COUNT),
    victim: optional(record({ hp: COUNT, attack: COUNT })),
    growth: optional(COUNT),
  }),
});

/** A run keeps a fight only while it is being played. */
export const FIGHT = record<FightState>({
  encounter: NAME,
  phase: oneOf({ playing: true }),
  turn: wholeFrom(1),
  energy: COUNT,
  manaUsed: FLAG,
  corpses: COUNT,
  hero: HERO,
  foes: listOf(
    record<Foe>({ ...FIGHTER, id: NAME, intent: NAME, step: WHOLE, wounded: FLAG, tolls: optional(FLAG) }),
    1,
  ),
  minions: listOf(MINION),
  hand: NAMES,
  draw: NAMES,
  discard: NAMES,
  exhausted: NAMES,
  powers: NAMES,
  potions: NAMES,
  triggers: NAMES,
  passives: NAMES,
  counts: optional(mapOf(COUNT)),
  fresh: NAMES,
  tally: TALLY,
  killer: optional(record<Killer>(KILLER)),
  terms: optional(TERMS),
  mourned: optional(NAMES),
  choice: optional(CHOICE),
  buried: optional(NAMES),
  slain: optional(NAME),
  graves: optional(NAMES),
  deathTurn: optional(COUNT),
  grown: optional(listOf(record<Growth>({ from: NAME, to: NAME }))),
  dueEffects: DUE_EFFECTS,
  nextUid: COUNT,
  heard: mapOf(FLAG),
  poisoner: optional(NAME),
  shuffles: RANDOM,
  chances: RANDOM,
});

import type {
  Fighter,
  FightState,
  FightTerms,
  Foe,
  Hero,
  Killer,
  Minion,
  Tally,
  Unit,
} from "../combat/types";
import type { Random } from "../core/random";
import { COUNT, FLAG, listOf, mapOf, NAME, oneOf, optional, record, WHOLE, wholeFrom } from "./shape";
import type { Fields } from "./shape";

const NAMES = listOf(NAME);
const RANDOM = record<Random>({ a0: COUNT, a1: COUNT, a2: COUNT, b0: COUNT, b1: COUNT, b2: COUNT });

const UNIT: Fields<Unit> = { uid: COUNT, hp: COUNT, maxHp: wholeFrom(1) };
const FIGHTER: Fields<Fighter> = { ...UNIT, block: COUNT, statuses: mapOf(WHOLE) };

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
  minions: listOf(
    record<Minion>({ ...UNIT, id: NAME, attack: COUNT, consortOf: optional(NAME), card: optional(NAME) }),
  ),
  hand: NAMES,
  draw: NAMES,
  discard: NAMES,
  exhausted: NAMES,
  powers: NAMES,
  potions: NAMES,
  triggers: NAMES,
  passives: NAMES,
  fresh: NAMES,
  tally: TALLY,
  killer: optional(record<Killer>(KILLER)),
  terms: optional(TERMS),
  mourned: optional(NAMES),
  nextUid: COUNT,
  heard: mapOf(FLAG),
  poisoner: optional(NAME),
  shuffles: RANDOM,
  chances: RANDOM,
});

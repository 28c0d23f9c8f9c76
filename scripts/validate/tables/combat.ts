import { closest } from "fastest-levenshtein";
import { MINION_NAMES } from "../../../src/content/bestiary";
import { CARDS, SAMPLE_HAND, STARTING_DECK } from "../../../src/content/cards/index";
import { ART } from "../../../src/content/art";
import { CARD_POOLS, FORMATION_STACKS } from "../../../src/content/combat/choices";
import { ENCOUNTERS } from "../../../src/content/combat/encounters";
import { FOES } from "../../../src/content/combat/foes";
import { GEAR_TRIGGERS } from "../../../src/content/combat/gear-triggers";
import { MINION_ROLES } from "../../../src/content/combat/minion-roles";
import { POTIONS } from "../../../src/content/combat/potions";
import { FIGHT_RULES } from "../../../src/content/combat/rules";
import { STATUSES } from "../../../src/content/combat/statuses";
import type {
  CardDef,
  Effect,
  Encounter,
  FoeDef,
  StatusDef,
  Trigger,
} from "../../../src/content/combat/types";
import {
  AIM_WORDS,
  CONDITION_WORDS,
  COUNTER_WORDS,
  EFFECT_WORDS,
  MOMENT_WORDS,
} from "../../../src/content/text/cards";
import { OWN_EFFECTS } from "../../../src/content/own-effects";
import { PASSIVES } from "../../../src/content/passives";
import { aimOf } from "../../../src/combat/amounts";
import { ASKS_FOR, cardsOfPool } from "../../../src/combat/questions";

/** The table in which each kind of effect looks its `id` up. */
const NAMED_BY: Partial<Record<string, object>> = {
  status: STATUSES,
  raise: MINION_NAMES,
  create: CARDS,
  summon: FOES,
  dispel: STATUSES,
  discover: CARD_POOLS,
  own: OWN_EFFECTS,
};
const AIMS = { ...AIM_WORDS, target: true, self: true };
/** Card1 to Card5 of DefaultGroup.ui. */
const HAND_ENTITIES = 5;
const COUNTS_FROM_ZERO = ["energy", "mp", "startingCorpses", "corpsesPerKill"] as const;
const COUNTS_FROM_ONE = [
  "draw",
  "handLimit",
  "foeLimit",
  "minionHpDivisor",
  "minionAttackDivisor",
  "growthLimit",
] as const;
const ACTS = [1, 2, 3];
const ENCOUNTER_KINDS = ["recovery", "easy", "normal", "elite", "boss"];

function unknownName(what: string, value: string | undefined, table: object): string[] {
  if (value === undefined || Object.hasOwn(table, value)) return [];
  const known = Object.keys(table).sort();
  if (table === OWN_EFFECTS) return [`${what} "${value}" does not exist. Add "+${value}" to OWN_EFFECTS.`];
  return [
    `${what} "${value}" does not exist. Use one of: ${known.join(", ")}. The nearest is "${closest(value, known)}".`,
  ];
}

function notWhole(what: string, value: number | undefined, least: number): string[] {
  if (value === undefined || (Number.isInteger(value) && value >= least)) return [];
  return [`${what} is ${value}. Use a whole number from ${least} up.`];
}

function asksPlayer({ kind, id }: Effect): boolean {
  return ASKS_FOR[kind] !== undefined && (kind !== "formation" || id === undefined);
}

function effectProblems(effect: Effect): string[] {
  const table = NAMED_BY[effect.kind];
  return [
    ...unknownName("the effect", effect.kind ?? "", EFFECT_WORDS),
    ...(table === undefined ? [] : unknownName(`the ${effect.kind} id`, effect.id ?? "", table)),
    ...(effect.kind === "formation" ? unknownName("the formation", effect.id, FORMATION_STACKS) : []),
    ...(asksPlayer(effect) && effect.hits !== undefined
      ? [`${effect.kind} asks for a choice, so it cannot have hits. List it twice.`]
      : []),
    ...unknownName("the aim", effect.to, AIMS),
    ...unknownName("the counter", effect.per, COUNTER_WORDS),
    ...unknownName("the condition", effect.when, CONDITION_WORDS),
    ...notWhole(`the ${effect.kind} amount`, effect.amount ?? NaN, 0),
    ...notWhole("base", effect.base, 0),
    ...notWhole("hits", effect.hits, 1),
  ];
}

/** For what happens by itself: triggers, minions and foes' moves. */
function unaskedProblems(effect: Effect): string[] {
  const needsPlayer = asksPlayer(effect) || effect.kind === "grow";
  return [
    ...effectProblems(effect),
    ...(needsPlayer ? [`${effect.kind} works only on what the player plays. Use another effect.`] : []),
  ];
}

/** For what the player aims: cards and potions. */
function aimedProblems(target: string, effects: Effect[]): string[] {
  const problems = effects.flatMap(effectProblems);
  if (problems.length > 0 || target === "enemy") return problems;
  const aims = effects.some((effect) => aimOf(effect) === "target" || effect.per === "poison");
  return aims ? ['an effect needs a target. Set target to "enemy", or give the effect a `to`.'] : [];
}

function triggerProblems(trigger: Trigger): string[] {
  return [
    ...unknownName("the moment", trigger.on, MOMENT_WORDS),
    ...trigger.effects.flatMap(unaskedProblems),
  ];
}

export function cardProblems(card: CardDef): string[] {
  const problems = [
    ...notWhole("the cost", card.cost, 0),
    ...notWhole("the corpse cost", card.corpses, 0),
    ...unknownName("the picture", card.art, ART),
    ...(card.spendsAll === true && card.cost !== 0 ? ["it spends all energy, so its cost must be 0."] : []),
    ...aimedProblems(card.target, card.effects),
  ];
  const { upgrade } = card;
  if (upgrade === undefined) {
    return card.rarity === "special"
      ? problems
      : [...problems, "it has no upgrade. Add one, such as { cost: 0 }."];
  }
  const amounts = upgrade.amounts ?? [];
  if (amounts.length > (upgrade.effects ?? card.effects).length) {
    problems.push("its upgrade has more amounts than the card has effects. Remove the extra ones.");
  }
  return [
    ...problems,
    ...notWhole("the upgrade's cost", upgrade.cost, 0),
    ...notWhole("the upgrade's corpse cost", upgrade.corpses, 0),
    ...amounts.flatMap((amount) => notWhole("an upgrade's amount", amount, 0)),
    ...aimedProblems(card.target, upgrade.effects ?? []),
  ];
}

export function foeProblems(foe: FoeDef): string[] {
  const patterns = foe.wounded === undefined ? [foe] : [foe, foe.wounded];
  return [
    ...notWhole("hp", foe.hp, 1),
    ...(foe.tollMove?.effects ?? []).flatMap(unaskedProblems),
    ...Object.keys(foe.statuses ?? {}).flatMap((id) => unknownName("the status", id, STATUSES)),
    ...Object.values(foe.statuses ?? {}).flatMap((stacks) => notWhole("a status", stacks, 1)),
    ...Object.values(foe.moves).flatMap((move) => move.effects.flatMap(unaskedProblems)),
    ...patterns.flatMap(({ opening = [], cycle }) => [
      ...(cycle.length === 0 ? ["its cycle is empty. Name at least one move."] : []),
      ...[...opening, ...cycle].flatMap((move) => unknownName("the move", move, foe.moves)),
    ]),
  ];
}

function statusProblems(status: StatusDef): string[] {
  if (status.trigger !== undefined) return triggerProblems(status.trigger);
  return status.text === undefined ? ["it has neither a trigger nor a text. Add one."] : [];
}

function encounterProblems({ foes }: Encounter): string[] {
  const fits = foes.length >= 1 && foes.length <= FIGHT_RULES.foeLimit;
  return [
    ...(fits ? [] : [`it has ${foes.length} foes. List 1 to ${FIGHT_RULES.foeLimit}.`]),
    ...foes.flatMap((id) => unknownName("the foe", id, FOES)),
  ];
}

function deckProblems(deck: readonly string[]): string[] {
  if (deck.length === 0) return ["it is empty. List at least one card."];
  if (deck === SAMPLE_HAND && deck.length !== HAND_ENTITIES) return [`it must list ${HAND_ENTITIES} cards.`];
  return deck.flatMap((id) => unknownName("the card", id, CARDS));
}

function rulesProblems(rules: typeof FIGHT_RULES): string[] {
  return [
    ...unknownName("firstEncounter", rules.firstEncounter, ENCOUNTERS),
    ...unknownName("risenFoe", rules.risenFoe, FOES),
    ...COUNTS_FROM_ZERO.flatMap((key) => notWhole(key, rules[key], 0)),
    ...COUNTS_FROM_ONE.flatMap((key) => notWhole(key, rules[key], 1)),
  ];
}

function missingEncounters(): string[] {
  const held = Object.values(ENCOUNTERS);
  return ACTS.flatMap((act) =>
    ENCOUNTER_KINDS.filter((kind) => !held.some((one) => one.act === act && one.kind === kind)).map(
      (kind) => `src/content/combat/encounters.ts: act ${act} has no ${kind} encounter. Add one.`,
    ),
  );
}

function inTable<Row>(place: string, table: Record<string, Row>, check: (row: Row) => string[]): string[] {
  return Object.entries(table).flatMap(([id, row]) =>
    check(row).map((problem) => `src/content/${place}: ${id}: ${problem}`),
  );
}

export function problems(): string[] {
  return [
    ...inTable("cards", CARDS, cardProblems),
    ...inTable("cards/index.ts", { STARTING_DECK, SAMPLE_HAND }, deckProblems),
    ...inTable("combat/rules.ts", { FIGHT_RULES }, rulesProblems),
    ...inTable("combat/foes.ts", FOES, foeProblems),
    ...inTable("combat/statuses.ts", STATUSES, statusProblems),
    ...inTable("combat/potions.ts", POTIONS, (potion) => aimedProblems(potion.target, potion.effects)),
    ...inTable("combat/gear-triggers.ts", GEAR_TRIGGERS, triggerProblems),
    ...inTable("passives.ts", PASSIVES, ({ inFights = [], asStatus }) => [
      ...inFights.flatMap(triggerProblems),
      ...unknownName("the status", asStatus, STATUSES),
    ]),
    ...inTable("combat/minion-roles.ts", MINION_ROLES, ({ after = [], onDeath = [], risesAs }) => [
      ...[...after, ...onDeath].flatMap(unaskedProblems),
      ...unknownName("the foe", risesAs, FOES),
    ]),
    ...inTable("combat/choices.ts", CARD_POOLS, (pool) =>
      cardsOfPool(pool).length === 0 ? ["no card fits it. Remove or widen one of its conditions."] : [],
    ),
    ...inTable("combat/choices.ts", FORMATION_STACKS, (stacks) => notWhole("its strength", stacks, 1)),
    ...inTable("combat/encounters.ts", ENCOUNTERS, encounterProblems),
    ...missingEncounters(),
  ];
}

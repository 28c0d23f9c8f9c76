/** Events, and the Adventure's side of lineages and Tolls. */
import { BASIC_CARDS } from "../../../src/content/cards/basic";
import { EXPLOSION_CARDS } from "../../../src/content/cards/explosion";
import { CARDS } from "../../../src/content/cards/index";
import { PLAGUE_CARDS } from "../../../src/content/cards/plague";
import { SWARM_CARDS } from "../../../src/content/cards/swarm";
import { WAYSIDE_CARDS } from "../../../src/content/cards/wayside";
import { STATUSES } from "../../../src/content/combat/statuses";
import { LINEAGE_RULES, LINEAGES, type AdventureLineage } from "../../../src/content/lineages";
import { OWN_EFFECTS } from "../../../src/content/own-effects";
import { PASSIVES } from "../../../src/content/passives";
import { WAYSIDE } from "../../../src/content/run/acts";
import { WAY_FORWARD } from "../../../src/content/run/death";
import { EVENTS } from "../../../src/content/run/events/index";
import type { EventDef, EventOption, Outcome } from "../../../src/content/run/events/types";
import { TOLL_MOVE, TOLL_RULES, TOLLS, type AdventureToll } from "../../../src/content/tolls";
import { foeProblems } from "./combat";
import { allWhole, listProblems, oneOf, unless, whole } from "./run";

/** The page has room for so many. */
const OPTIONS_A_STAGE = 3;
const MOST_OUTCOMES = 5;
const PICKING = ["remove", "upgrade", "copy", "transform", "stitch"];

/** A creator may remove a stock card that a stock row names. Play then does without it. */
function cardProblems(place: string, id: string): string[] {
  const tables = [CARDS, BASIC_CARDS, SWARM_CARDS, EXPLOSION_CARDS, PLAGUE_CARDS, WAYSIDE_CARDS];
  return unless(
    tables.some((table) => Object.hasOwn(table, id)),
    `${place} is "${id}". Use the id of a row of CARDS.`,
  );
}

function outcomeProblems(place: string, outcome: Outcome): string[] {
  switch (outcome.kind) {
    case "gold":
      return whole(`${place}.perLevel`, outcome.perLevel, -10_000, 10_000);
    case "hp":
      return whole(`${place}.percent`, outcome.percent, -99, 100);
    case "maxHp":
    case "mp":
      return whole(`${place}.amount`, outcome.amount, -100, 100);
    case "corpses":
      return whole(`${place}.amount`, outcome.amount, 1, 100);
    case "hone":
      return whole(`${place}.count`, outcome.count, 1, 20);
    case "woundBoss":
      return whole(`${place}.percent`, outcome.percent, 1, 90);
    case "own":
      return [
        ...unless(
          Object.hasOwn(OWN_EFFECTS, outcome.id),
          `${place}.id is "${outcome.id}". Add "+${outcome.id}" to OWN_EFFECTS.`,
        ),
        ...whole(`${place}.amount`, outcome.amount, -1e9, 1e9),
      ];
    case "card":
      return cardProblems(`${place}.id`, outcome.id);
    case "passive":
      return oneOf(`${place}.id`, outcome.id, Object.keys(PASSIVES));
    case "loot":
      return [
        ...listProblems(`${place}.loot`, outcome.loot, 1),
        ...whole(`${place}.loot: its length`, outcome.loot.length, 0, 3),
      ];
    default:
      return [];
  }
}

function outcomesProblems(place: string, outcomes: Outcome[], mayPick: boolean): string[] {
  return [
    ...whole(`${place}: its length`, outcomes.length, 1, MOST_OUTCOMES),
    ...outcomes.flatMap((outcome, index) => outcomeProblems(`${place}[${index}]`, outcome)),
    ...unless(
      outcomes.every(
        ({ kind }, index) => !PICKING.includes(kind) || (mayPick && isFirstOnDeck(outcomes, index)),
      ),
      `${place} picks a card too late. Only an option's own outcomes may pick, once, before any other changes the deck.`,
    ),
  ];
}

function isFirstOnDeck(outcomes: Outcome[], index: number): boolean {
  return outcomes.slice(0, index).every(({ kind }) => ![...PICKING, "hone", "absolve"].includes(kind));
}

function optionProblems(place: string, option: EventOption, event: EventDef): string[] {
  const { outcomes, risk, needs, stage = 0, next } = option;
  const marks = Object.values(EVENTS).flatMap(({ options }) => options.flatMap(({ mark }) => mark ?? []));
  const isFollowed =
    next === undefined || (next > stage && event.options.some((other) => other.stage === next));
  return [
    ...outcomesProblems(`${place}.outcomes`, outcomes, true),
    ...(risk ? outcomesProblems(`${place}.risk.outcomes`, risk.outcomes, false) : []),
    ...whole(`${place}.risk.percent`, risk?.percent ?? 1, 1, 99),
    ...whole(`${place}.stage`, stage, 0, 20),
    ...unless(isFollowed, `${place}.next is ${next}. Use a later stage that has an option.`),
    ...(needs?.kind === "mark"
      ? oneOf(`${place}.needs.id`, needs.id, marks)
      : whole(`${place}.needs.least`, needs?.least ?? 1, 1)),
  ];
}

function eventProblems(place: string, event: EventDef): string[] {
  const { options, acts = [] } = event;
  const stages = new Set([0, ...options.map(({ stage = 0 }) => stage)]);
  return [
    ...acts.flatMap((act, index) => whole(`${place}.acts[${index}]`, act, 1, 99)),
    ...[...stages].flatMap((each) => {
      const count = options.filter(({ stage = 0 }) => stage === each).length;
      return whole(`${place}.options: the number at stage ${each}`, count, 1, OPTIONS_A_STAGE);
    }),
    ...options.flatMap((option, index) => optionProblems(`${place}.options[${index}]`, option, event)),
  ];
}

function lineageProblems(place: string, lineage: AdventureLineage): string[] {
  const { swaps, corpsesPerMinion = 1, poisonedCorpses = 0, consort } = lineage;
  return [
    ...swaps.flatMap(({ from, to }, index) => [
      ...cardProblems(`${place}.swaps[${index}].from`, from),
      ...cardProblems(`${place}.swaps[${index}].to`, to),
    ]),
    ...whole(`${place}.corpsesPerMinion`, corpsesPerMinion, 1, 15),
    ...whole(`${place}.poisonedCorpses`, poisonedCorpses, 0, 15),
    ...whole(`${place}.consort.hpPerRest`, consort?.hpPerRest ?? 0, 0, 100),
    ...whole(`${place}.consort.attackPerRest`, consort?.attackPerRest ?? 0, 0, 100),
  ];
}

function tollProblems(
  place: string,
  { rule: _rule, eliteTraits = {}, bossCurse, ...numbers }: AdventureToll,
): string[] {
  const fromOne = ["bossMoveEvery", "lastAllyHpPercent"];
  return [
    ...Object.entries(numbers).flatMap(([key, value]) =>
      whole(`${place}.${key}`, value, fromOne.includes(key) ? 1 : 0, 100),
    ),
    ...Object.entries(eliteTraits).flatMap(([id, stacks]) => [
      ...oneOf(`${place}.eliteTraits: a key`, id, Object.keys(STATUSES)),
      ...whole(`${place}.eliteTraits.${id}`, stacks, 1, 100),
    ]),
    ...(bossCurse === undefined ? [] : cardProblems(`${place}.bossCurse`, bossCurse)),
  ];
}

function ladderProblems(): string[] {
  const levels = Object.values(TOLLS).map(({ level }) => level);
  return [
    ...unless(
      levels.every((_level, index) => levels.includes(index + 1)),
      `TOLLS has the levels ${levels.join(", ")}. Number them from 1, with no gap and none twice.`,
    ),
    ...allWhole("TOLL_RULES", TOLL_RULES, 0),
    ...foeProblems({ hp: 1, moves: { move: TOLL_MOVE }, cycle: ["move"] }).map(
      (problem) => `TOLL_MOVE: ${problem}`,
    ),
  ];
}

export function problems(): string[] {
  return [
    ...Object.entries(EVENTS).flatMap(([id, event]) => eventProblems(`EVENTS.${id}`, event)),
    ...Object.entries(LINEAGES).flatMap(([id, { adventure }]) =>
      lineageProblems(`LINEAGES.${id}.adventure`, adventure),
    ),
    ...Object.entries(TOLLS).flatMap(([id, { adventure }]) =>
      tollProblems(`TOLLS.${id}.adventure`, adventure),
    ),
    ...ladderProblems(),
    ...oneOf("LINEAGE_RULES.usual", LINEAGE_RULES.usual, Object.keys(LINEAGES)),
    ...whole("LINEAGE_RULES.leaningPercent", LINEAGE_RULES.leaningPercent, 0, 100),
    ...whole("WAYSIDE.eventPercent", WAYSIDE.eventPercent, 0, 100),
    ...whole("WAYSIDE.widest", WAYSIDE.widest, 1, 9),
    ...whole("WAY_FORWARD.woundPercent", WAY_FORWARD.woundPercent, 0, 100),
    ...whole("WAY_FORWARD.tiredFrom", WAY_FORWARD.tiredFrom, 1),
    ...whole("WAY_FORWARD.tiredPercent", WAY_FORWARD.tiredPercent, 1, 100),
    ...cardProblems("WAY_FORWARD.card", WAY_FORWARD.card),
  ];
}

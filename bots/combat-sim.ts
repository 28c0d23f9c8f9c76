// Bulk fights, for `gravehand sim combat` and the card-play benchmark.
import { upgradeOf } from "../src/cards/cards";
import { applyMove, plainHero, startFight } from "../src/combat/fight";
import type { FightSetup, FightState, Move } from "../src/combat/types";
import { CARDS, STARTING_DECK } from "../src/content/cards/index";
import { ENCOUNTERS } from "../src/content/combat/encounters";
import { GEAR_TRIGGERS } from "../src/content/combat/gear-triggers";
import { POTIONS } from "../src/content/combat/potions";
import type { Build, EncounterKind } from "../src/content/combat/types";
import { createRandom, mixHash, pick } from "../src/core/random";
import type { Random } from "../src/core/random";
import { idsOf } from "../src/core/records";
import { randomMove } from "./combat-random";
import { sensibleMove } from "./combat-sensible";

export interface EncounterRecord {
  act: number;
  kind: EncounterKind;
  fights: number;
  wins: number;
  turns: number;
  hpLost: number;
}

export interface CombatReport {
  runs: number;
  wins: number;
  errors: number;
  digest: number;
  firstError?: string;
  encounters: Record<string, EncounterRecord>;
}

const BUILDS: Build[] = ["swarm", "explosion", "plague"];
const CARDS_AN_ACT = 7;
/** How many of an act's cards the hero has picked up by the time of each kind of fight. */
const CARDS_BY: Record<EncounterKind, number> = { recovery: 0, easy: 1, normal: 3, elite: 5, boss: 7 };
const MOVE_LIMIT = 5000;

/** A hero as one might be at that point of a run, with cards of one build. */
function typicalSetup(encounter: string, random: Random): FightSetup {
  const { act, kind } = ENCOUNTERS[encounter];
  const build = pick(random, BUILDS);
  const pool = idsOf(CARDS).filter((id) => CARDS[id].build === build);
  const deck = [...STARTING_DECK];
  for (let picked = 1; picked <= (act - 1) * CARDS_AN_ACT + CARDS_BY[kind]; picked++) {
    const id = pick(random, pool);
    deck.push(picked % 3 === 0 ? (upgradeOf(id) ?? id) : id);
  }
  const hero = { ...plainHero(), defense: act, strength: act - 1 };
  const potions = [pick(random, idsOf(POTIONS))];
  const triggers = act > 1 ? [pick(random, idsOf(GEAR_TRIGGERS))] : [];
  return { encounter, deck, hero, potions, triggers, stream: random };
}

function playOut(
  fight: FightState,
  choose: (fight: FightState, random: Random) => Move,
  random: Random,
): void {
  for (let moves = 0; fight.phase === "playing"; moves++) {
    const refusal =
      moves < MOVE_LIMIT ? applyMove(fight, choose(fight, random)).refusal : "the fight never ends";
    if (refusal !== undefined) throw new Error(`${fight.encounter}, turn ${fight.turn}: ${refusal}`);
  }
}

function record(report: CombatReport, { encounter, phase, turn, tally }: FightState): void {
  const won = phase === "won" ? 1 : 0;
  const { fights, wins, turns, hpLost } = report.encounters[encounter] ?? {
    fights: 0,
    wins: 0,
    turns: 0,
    hpLost: 0,
  };
  const { act, kind } = ENCOUNTERS[encounter];
  report.encounters[encounter] = {
    act,
    kind,
    fights: fights + 1,
    wins: wins + won,
    turns: turns + turn,
    hpLost: hpLost + tally.hpLost,
  };
  report.wins += won;
  for (const word of [won, turn, tally.hpLost, tally.cardsPlayed])
    report.digest = mixHash(report.digest, word);
}

/** The sensible bot meets each encounter in turn. */
export function simulateFights(runs: number, seed: number, onPlayed?: () => void): CombatReport {
  const report: CombatReport = { runs, wins: 0, errors: 0, digest: 0, encounters: {} };
  const encounters = idsOf(ENCOUNTERS);
  for (let run = 0; run < runs; run++) {
    const random = createRandom([seed, run]);
    try {
      const fight = startFight(typicalSetup(encounters[(seed + run) % encounters.length], random));
      playOut(fight, sensibleMove, random);
      record(report, fight);
    } catch (error) {
      report.errors += 1;
      report.firstError ??= `fight ${run + 1}: ${error}`;
    }
    onPlayed?.();
  }
  return report;
}

export const PLAIN_DECK = STARTING_DECK.filter((id) => id !== "raise");

/** Random play of Strikes, Defends and Bash against one enemy, set-up included. Returns the cards played. */
export function playRandomFights(fights: number, seed: number): number {
  const stream = createRandom([seed]);
  let plays = 0;
  for (let count = 0; count < fights; count++) {
    const fight = startFight({
      encounter: "sentry",
      deck: PLAIN_DECK,
      hero: plainHero(),
      potions: [],
      triggers: [],
      stream,
    });
    playOut(fight, randomMove, stream);
    plays += fight.tally.cardsPlayed;
  }
  return plays;
}

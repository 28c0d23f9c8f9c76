import { applyMove, plainHero, startFight, viewOf } from "../combat/fight";
import type { FightView, Move } from "../combat/types";
import { STARTING_DECK } from "../content/cards/index";
import { ENCOUNTERS } from "../content/combat/encounters";
import { FIGHT_RULES } from "../content/combat/rules";
import { createRandom } from "../core/random";
import { idsOf, isIdIn } from "../core/records";
import type { Refusal } from "../run/commands";
import { announceFightWon, announceHeroDied } from "./announce";
import { currentFight, reportFight } from "./fight-reports";
import { sendOwnEffects } from "./own-effects";
import { moveInRun } from "./run-driver";
import { freshSeed } from "./seeds";
import type { Session } from "./session";
import { testDeck } from "./test-deck";

/** A fight with the starting deck and nothing at stake. No id, or an empty one, picks a first fight. */
export function startExhibition(session: Session, encounterId: string | undefined): void {
  const encounter = (encounterId ?? "") === "" ? FIGHT_RULES.firstEncounter : encounterId;
  if (!isIdIn(ENCOUNTERS, encounter)) {
    log_warning(`Gravehand: "${encounter}" is no encounter. Use one of: ${idsOf(ENCOUNTERS).join(", ")}.`);
    return;
  }
  session.exhibition = startFight({
    encounter,
    deck: testDeck() ?? [...STARTING_DECK],
    hero: plainHero(),
    potions: [],
    triggers: [],
    stream: createRandom([freshSeed("deckHigh"), freshSeed("deck")]),
  });
  sendOwnEffects(session, session.exhibition);
  reportFight(session, session.exhibition, []);
}

export function leaveExhibition(session: Session): Refusal | undefined {
  if (session.exhibition === undefined) return "notNow";
  session.exhibition = undefined;
  reportFight(session, currentFight(session), []);
  return undefined;
}

/** Every move in a card fight comes through here, from the screen or from a script. */
export function makeMove(session: Session, move: Move): Refusal | undefined {
  const fight = currentFight(session);
  if (fight === undefined) return "notNow";
  if (fight !== session.exhibition) return moveInRun(session, move).refusal;
  const { refusal, events } = applyMove(fight, move);
  if (refusal !== undefined) return refusal;
  reportFight(session, fight, events);
  sendOwnEffects(session, fight);
  if (fight.phase === "won") announceFightWon(session, fight.encounter);
  else if (fight.phase === "lost") announceHeroDied(session, "fight", fight.killer?.foe ?? "");
  return undefined;
}

/** Scripts count from 1 and the rules from 0. Anything but a number becomes an index that is refused. */
function fromOne(index: unknown): number {
  return typeof index === "number" ? index - 1 : -1;
}

function answerWithFirst(session: Session): void {
  while (currentFight(session)?.choice !== undefined)
    if (makeMove(session, { kind: "choose", index: 0 }) !== undefined) return;
}

/** A script's move happens whole, so a script that knows nothing of choices is never left at one. */
export function makeWholeMove(session: Session, move: Move): void {
  answerWithFirst(session);
  makeMove(session, move);
  answerWithFirst(session);
}

export function playCardFromOne(session: Session, handIndex: unknown, targetIndex: unknown): void {
  makeWholeMove(session, { kind: "play", index: fromOne(handIndex), target: fromOne(targetIndex) });
}

export function fightViewOf(session: Session): FightView | undefined {
  const fight = currentFight(session);
  return fight === undefined ? undefined : viewOf(fight);
}

// An event from arriving to the last choice. Leaving it is part of travel.
import { isCardKey } from "../../cards/cards";
import { EVENTS } from "../../content/run/events/index";
import type { EventOption, Outcome } from "../../content/run/events/types";
import { PASSIVES } from "../../content/passives";
import { isWholeBetween } from "../../core/numbers";
import { shuffle, type Random } from "../../core/random";
import { idsOf, isIdIn } from "../../core/records";
import type { Arguments, Refusal } from "../commands";
import type { EventVisit, RunState } from "../state";
import { chance, streamFor } from "../streams";
import { isMet } from "./needs";
import { applyOutcomes, tryOutcomes } from "./outcomes";
import { cardPickOf, readPicked } from "./picks";

function isSequel(run: RunState, id: string): boolean {
  return EVENTS[id].options.some(({ needs }) => needs?.kind === "mark" && isMet(run, needs));
}

/** None comes twice while another is left, and one that follows from an earlier choice comes first. */
function eventHere(run: RunState): string | undefined {
  const fitting = idsOf(EVENTS).filter((id) => EVENTS[id].acts?.includes(run.act) ?? true);
  shuffle(streamFor(run, "events", [run.act, run.path[run.floor]]), fitting);
  const unseen = fitting.filter((id) => run.record.events?.includes(id) !== true);
  return unseen.find((id) => isSequel(run, id)) ?? unseen.at(0) ?? fitting.at(0);
}

/** False if a creator has left this act with no event. */
export function openEvent(run: RunState): boolean {
  const id = eventHere(run);
  if (id === undefined) return false;
  run.phase = "event";
  run.event = { id, stage: 0, spoils: [] };
  run.record.events = [...(run.record.events ?? []), id];
  return true;
}

/** A creator may have removed a card or passive that a stock event gives. */
function canHappen(outcome: Outcome): boolean {
  if (outcome.kind === "stitch") return isCardKey("stitchwork");
  if (outcome.kind === "passive") return isIdIn(PASSIVES, outcome.id);
  return outcome.kind !== "card" || isCardKey(outcome.id);
}

export function isOnOffer(run: RunState, { stage, needs, outcomes, risk }: EventOption): boolean {
  const asksForDeath = needs?.kind === "past" && needs.of === "deaths";
  if ((stage ?? 0) !== run.event?.stage || (asksForDeath && run.mode === "hardcore")) return false;
  return [...outcomes, ...(risk?.outcomes ?? [])].every((outcome) => canHappen(outcome));
}

/** The same whenever it is asked for, so that leaving the world rolls nothing again. */
export function streamOfOption(run: RunState, index: number): Random {
  return streamFor(run, "events", [run.act, run.path[run.floor], index]);
}

export function decide(run: RunState, command: Arguments): Refusal | undefined {
  const visit = run.event as EventVisit;
  const { options } = EVENTS[visit.id];
  if (!isWholeBetween(command.option, 0, options.length - 1)) return "noSuchThing";
  const index = Math.floor(command.option);
  const option = options[index];
  if (!isOnOffer(run, option)) return "notNow";
  if (!isMet(run, option.needs)) return "unmetNeed";
  const picked = readPicked(cardPickOf(run, option), command.cards);
  if (picked === undefined) return "noFittingCard";
  const { refusal } = tryOutcomes(option.outcomes, { run, picked, random: streamOfOption(run, index) });
  if (refusal !== undefined) return refusal;

  const random = streamOfOption(run, index);
  const risk = option.risk !== undefined && chance(random, option.risk.percent) ? option.risk : undefined;
  const changes = applyOutcomes([...option.outcomes, ...(risk?.outcomes ?? [])], { run, picked, random });
  visit.last = { option: index, wasUnlucky: risk !== undefined, changes };
  if (risk === undefined && option.next !== undefined) visit.stage = option.next;
  else delete visit.stage;
  if (option.mark !== undefined) run.record.marks = [...(run.record.marks ?? []), option.mark];
  return undefined;
}

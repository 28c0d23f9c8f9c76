// What the player is told of an event: each option's price and prize as they would be now, and nothing of the dice.
import { EVENTS } from "../../content/run/events/index";
import type { EventBattle, EventOption } from "../../content/run/events/types";
import { createRandom } from "../../core/random";
import type { Refusal } from "../commands";
import type { Change, EventVisit, RunState } from "../state";
import { isMet, progressOf } from "./needs";
import { applyOutcomes, tryOutcomes } from "./outcomes";
import { cardPickOf, type CardPick } from "./picks";
import { isOnOffer } from "./visit";

export interface OptionView {
  /** Its place among the event's options, which `decide` takes. */
  index: number;
  /** One for each outcome. Cards that are yet to be picked or rolled are left out. */
  changes: Change[];
  /** What its risk would add. */
  risked?: Change[];
  pick?: CardPick;
  /** How much of its need the hero has. */
  progress?: number;
  refusal?: Refusal;
}

export interface EventView {
  id: string;
  /** None once it is over. */
  options: OptionView[];
  last?: EventVisit["last"];
  /** What leaving leads to. */
  battle?: EventBattle;
  hasSpoils: boolean;
}

function withoutGuesses(change: Change): Change {
  const { kind, amount } = change;
  return change.gained === undefined || kind === "card" || kind === "absolve" ? change : { kind, amount };
}

function optionView(run: RunState, option: EventOption, index: number): OptionView {
  const { needs, outcomes, risk } = option;
  const pick = cardPickOf(run, option);
  const lacksCards = pick !== undefined && pick.among.length < pick.count;
  // Any cards and any dice will do, since what they settle is not shown.
  const picked = pick === undefined || lacksCards ? [] : pick.among.slice(0, pick.count);
  const random = createRandom([0]);
  const { after, changes, refusal } = tryOutcomes(outcomes, { run, random, picked });
  const risked =
    risk === undefined ? undefined : applyOutcomes(risk.outcomes, { run: after, random, picked });
  return {
    index,
    changes: changes.map((change) => withoutGuesses(change)),
    risked: risked?.map((change) => withoutGuesses(change)),
    pick,
    progress: needs === undefined ? undefined : progressOf(run, needs),
    refusal: !isMet(run, needs) ? "unmetNeed" : lacksCards ? "noFittingCard" : refusal,
  };
}

export function eventViewOf(run: RunState, { id, last, battle, spoils }: EventVisit): EventView {
  const options: OptionView[] = [];
  EVENTS[id].options.forEach((option, index) => {
    if (isOnOffer(run, option)) options.push(optionView(run, option, index));
  });
  return { id, options, last, battle, hasSpoils: spoils.length > 0 };
}

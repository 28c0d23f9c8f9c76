// A cheap first look at every card and good: the baseline replays fights of its own runs with the gift in hand.
import { playRun } from "../../bots/adventure";
import type { Entry } from "../../bots/adventure-log";
import { sensibleMove } from "../../bots/combat-sensible";
import { applyMove } from "../../src/combat/fight";
import type { Build } from "../../src/content/combat/types";
import { copyOf } from "../../src/core/records";
import type { Command } from "../../src/run/commands";
import { applyCommand } from "../../src/run/run";
import type { RunState } from "../../src/run/state";
import { BUILDS } from "./adventure-runs";
import { mean } from "./row";

export type Gift = Pick<Entry, "card" | "good"> & { player?: Build };

interface Trial {
  run: RunState;
  command: Command;
  /** With no gift. */
  cost: number;
}

const RUNS_A_BUILD = 10;
/** Past the seeds that a measurement plays. */
const FIRST_SEED = 1_000_000;
const MOST_MOVES = 600;
const HP_PER = { mana: 2, potion: 6 };

/** In HP. `undefined` if the command starts no card fight. */
function costOf({ run: before, command }: Omit<Trial, "cost">, { card, good }: Gift): number | undefined {
  const run = copyOf(before);
  if (card !== undefined) run.deck.push(card);
  if (good !== undefined && !run.passives.includes(good)) run.passives.push(good);
  applyCommand(run, command);
  const { fight } = run;
  if (fight === undefined) return undefined;
  for (let moves = 0; fight.phase === "playing" && moves < MOST_MOVES; moves++)
    applyMove(fight, sensibleMove(fight));
  const potions = before.bag.potions.length - fight.potions.length;
  return before.hp - fight.hero.hp + (before.mp - fight.hero.mp) * HP_PER.mana + potions * HP_PER.potion;
}

const gathered = new Map<Build, Trial[]>();

function trialsOf(player: Build): Trial[] {
  const known = gathered.get(player);
  if (known !== undefined) return known;
  const trials: Trial[] = [];
  const beforeCommand = (run: RunState, command: Command): void => {
    const cost = command.kind === "travel" ? costOf({ run, command }, {}) : undefined;
    if (cost !== undefined) trials.push({ run: copyOf(run), command, cost });
  };
  for (let seed = FIRST_SEED; seed < FIRST_SEED + RUNS_A_BUILD; seed++)
    playRun({ seed, mode: "hardcore", player, deathWishes: 0 }, { beforeCommand });
  gathered.set(player, trials);
  return trials;
}

function shareSaved(gift: Gift): number {
  const trials =
    gift.player === undefined
      ? BUILDS.flatMap((build) => trialsOf(build)).filter((_, index) => index % BUILDS.length === 0)
      : trialsOf(gift.player);
  // A gift that kills the hero as the fight opens leaves no fight to play.
  return (
    1 -
    mean(trials.map((trial) => costOf(trial, gift) ?? trial.run.hp)) / mean(trials.map(({ cost }) => cost))
  );
}

/** Those that save the most HP first. */
export function screened(gifts: Gift[]): Gift[] {
  return gifts
    .map((gift) => ({ gift, saved: shareSaved(gift) }))
    .sort((a, b) => b.saved - a.saved)
    .map(({ gift }) => gift);
}

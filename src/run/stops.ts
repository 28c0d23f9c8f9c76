// Where the hero stops with no fight: towns, rests and quest givers.
import { upgradeOf } from "../cards/cards";
import { HERO } from "../content/run/hero";
import { heroStats } from "./hero";
import { questsOffered } from "./quests";
import { clearNode } from "./rewards";
import type { Arguments, Refusal } from "./commands";
import type { RunState } from "./state";
import { termsOf } from "./tolls";

export function restHealing(run: RunState): number {
  const maxHp = heroStats(run).maxHp;
  return Math.min(
    maxHp - run.hp,
    Math.floor((maxHp * (termsOf(run).restHealPercent ?? HERO.restHealPercent)) / 100),
  );
}

export function restInTown(run: RunState): void {
  const { maxHp, maxMp } = heroStats(run);
  run.hp += Math.ceil(((maxHp - run.hp) * (termsOf(run).townHealPercent ?? 100)) / 100);
  run.mp = maxMp;
}

export function enterRest(run: RunState): void {
  run.phase = "rest";
  run.record.rests = (run.record.rests ?? 0) + 1;
  run.mp = heroStats(run).maxMp;
}

export function heal(run: RunState): undefined {
  run.hp += restHealing(run);
  clearNode(run, undefined, { healed: true });
  return undefined;
}

export function upgrade(run: RunState, command: Arguments): Refusal | undefined {
  const index = run.deck.indexOf(command.card as string);
  if (index < 0) return "noSuchThing";
  const upgraded = upgradeOf(run.deck[index]);
  if (upgraded === undefined) return "noUpgrade";
  run.deck[index] = upgraded;
  clearNode(run);
  return undefined;
}

/** Takes the place of the quest in hand, if there is one. */
export function acceptQuest(run: RunState, command: Arguments): Refusal | undefined {
  const id = questsOffered(run).find((offered) => offered === command.quest);
  if (id === undefined) return "noSuchThing";
  delete run.quest;
  clearNode(run);
  run.quest = { id, progress: 0, startFloor: run.floor };
  return undefined;
}

import { QUEST_RULES, QUESTS, type Deed } from "../content/run/quests";
import { shuffle } from "../core/random";
import { idsOf } from "../core/records";
import { streamFor } from "./streams";
import type { RunState } from "./state";

export type Deeds = Partial<Record<Deed, number>> & { healed?: boolean };

/** What the quest node that the hero stands on offers: neither a finished quest nor the one in hand. */
export function questsOffered(run: RunState): string[] {
  const open = idsOf(QUESTS).filter((id) => id !== run.quest?.id && !run.record.questsDone.includes(id));
  shuffle(streamFor(run, "quests", [run.act, run.path[run.floor]]), open);
  return open.slice(0, QUEST_RULES.offered);
}

/** Counts a cleared node towards the quest in hand. Returns its id if that completed it. */
export function advanceQuest(run: RunState, deeds: Deeds): string | undefined {
  const quest = run.quest;
  if (quest === undefined) return undefined;
  const { deed, goal, most, forbidsHealing } = QUESTS[quest.id];
  if (forbidsHealing === true && deeds.healed === true) quest.progress = 0;
  else quest.progress += Math.min(most, deed === "floors" ? 1 : (deeds[deed] ?? 0));
  if (quest.progress < goal) return undefined;
  run.record.questsDone.push(quest.id);
  delete run.quest;
  return quest.id;
}

// What card fights and ambushes have in common: how they end.
import type { BattleKind } from "../content/run/rewards";
import { die } from "./death";
import { endRun } from "./ending";
import { restoreHero } from "./hero";
import { isLastAct } from "./map";
import type { Deeds } from "./quests";
import { clearNode, payForBattle, showReward } from "./rewards";
import { restockAfter } from "./shop";
import type { Milestone } from "./commands";
import type { Cause, RunState } from "./state";

function closeBattle(run: RunState): BattleKind {
  const battle = run.battle as BattleKind;
  delete run.battle;
  delete run.fight;
  return battle;
}

export function winBattle(run: RunState, deeds: Deeds): Milestone[] {
  const battle = closeBattle(run);
  if (battle === "boss") run.record.bosses += 1;
  if (battle === "boss" && isLastAct(run.act)) {
    // Nothing is left to spend a reward on.
    clearNode(run);
    endRun(run, "victory");
    return ["battleWon", "runEnded"];
  }
  if (battle === "recovery") {
    const reward = restockAfter(run, () => payForBattle(run, battle));
    restoreHero(run);
    showReward(run, reward);
  } else {
    clearNode(run, payForBattle(run, battle), deeds);
  }
  return ["battleWon"];
}

export function loseBattle(run: RunState, cause: Cause): Milestone[] {
  die(run, closeBattle(run), cause);
  return run.phase === "over" ? ["heroDied", "runEnded"] : ["heroDied"];
}

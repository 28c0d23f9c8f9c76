// What card fights and ambushes have in common: how they end.
import { isCardKey } from "../cards/cards";
import { RESTLESS_LEGION } from "../content/restless";
import type { BattleKind } from "../content/run/rewards";
import { die } from "./death";
import { endRun } from "./ending";
import { restoreHero } from "./hero";
import { isLastAct } from "./map";
import type { Deeds } from "./quests";
import { payReckoning } from "./reckoning";
import { offerOldFriend } from "./restless";
import { clearNode, payForBattle, showReward } from "./rewards";
import { restockAfter, visitOf } from "./shop";
import type { Milestone } from "./commands";
import type { Cause, Reward, RunState } from "./state";
import { termsOf } from "./tolls";

function closeBattle(run: RunState): BattleKind {
  const battle = run.battle as BattleKind;
  delete run.battle;
  delete run.fight;
  return battle;
}

function layCurse(run: RunState, reward: Reward): void {
  const curse = termsOf(run).bossCurse;
  if (!isCardKey(curse)) return;
  run.deck.push(curse);
  reward.curse = curse;
}

export function winBattle(run: RunState, deeds: Deeds): Milestone[] {
  const wasRestless = run.fight?.encounter === RESTLESS_LEGION.encounter;
  const battle = closeBattle(run);
  if (battle === "boss") run.record.bosses += 1;
  if (battle === "boss" && isLastAct(run.act)) {
    // Nothing is left to spend a reward on.
    clearNode(run);
    endRun(run, "victory");
    return ["battleWon", "runEnded"];
  }
  if (battle === "recovery") {
    const shop = visitOf(run);
    const reward =
      shop.reckoning === undefined
        ? restockAfter(run, () => payForBattle(run, battle))
        : payReckoning(run, shop);
    restoreHero(run);
    showReward(run, reward);
  } else {
    const reward = payForBattle(run, battle);
    if (battle === "boss") layCurse(run, reward);
    if (wasRestless) offerOldFriend(run, reward);
    clearNode(run, reward, deeds);
  }
  return ["battleWon"];
}

export function loseBattle(run: RunState, cause: Cause): Milestone[] {
  die(run, closeBattle(run), cause);
  return run.phase === "over" ? ["heroDied", "runEnded"] : ["heroDied"];
}

import { QUESTS } from "../content/run/quests";
import { BATTLE_PAY, REWARD_RULES, TREASURES, type BattleKind, type Loot } from "../content/run/rewards";
import { isWholeBetween } from "../core/numbers";
import { nextInteger, pick, type Random } from "../core/random";
import { idsOf } from "../core/records";
import { goodsChoices } from "./goods";
import { changeHero } from "./hero";
import { levelOf } from "./levels";
import { rollCardReward, rollPrizes, usableLoot } from "./loot";
import { grantPrize, prizeRefusal } from "./prizes";
import { advanceQuest, type Deeds } from "./quests";
import { chance, freshStream } from "./streams";
import type { Arguments, Refusal } from "./commands";
import type { Choice, Reward, RunState } from "./state";

function choiceOf(run: RunState, random: Random, loot: readonly Loot[]): Choice {
  return { prizes: rollPrizes(run, random, usableLoot(run, loot)), taken: false };
}

function unpaid(choices: Choice[]): Reward {
  return { gold: 0, xp: 0, levelsGained: 0, choices };
}

/** Pays a won battle's gold and XP, and rolls what the hero may choose from. */
export function payForBattle(run: RunState, battle: BattleKind): Reward {
  const pay = BATTLE_PAY[battle];
  const random = freshStream(run);
  const level = levelOf(run.xp);
  const spread = REWARD_RULES.goldSpreadPercent;
  const gold = Math.floor((pay.goldPerLevel * level * nextInteger(random, 100 - spread, 100 + spread)) / 100);
  const xp = pay.xpPerAct * run.act;
  run.gold += gold;
  changeHero(run, () => {
    run.xp += xp;
  });
  const choices: Choice[] = [];
  if (pay.cardOdds !== undefined)
    choices.push({ prizes: rollCardReward(run, random, pay.cardOdds), taken: false });
  if (pay.loot.length > 0) choices.push(choiceOf(run, random, pay.loot));
  if (battle === "elite" || battle === "boss")
    choices.push(...goodsChoices(run, battle === "boss" ? "boss" : "ordinary"));
  if (chance(random, pay.potionPercent)) choices.push(choiceOf(run, random, [{ kind: "potion" }]));
  return { gold, xp, levelsGained: levelOf(run.xp) - level, choices };
}

export function openChest(run: RunState): Reward {
  const random = freshStream(run);
  return unpaid([
    choiceOf(run, random, TREASURES[pick(random, idsOf(TREASURES))]),
    ...goodsChoices(run, "ordinary"),
  ]);
}

export function showReward(run: RunState, reward: Reward): void {
  run.phase = "reward";
  run.reward = reward;
}

/** Where the hero is once nothing is left to choose. */
export function restingPhase(run: RunState): "shop" | "map" {
  return run.shop?.floor === run.floor ? "shop" : "map";
}

/** Every node is cleared here, once, so none counts or pays twice. */
export function clearNode(run: RunState, reward: Reward = unpaid([]), deeds: Deeds = {}): void {
  run.cleared = true;
  run.record.floors += 1;
  reward.choices.push(...(run.event?.spoils ?? []));
  delete run.event;
  delete run.wounds;
  const finished = advanceQuest(run, deeds);
  if (finished !== undefined) {
    reward.quest = finished;
    reward.choices.push(choiceOf(run, freshStream(run), QUESTS[finished].reward));
  }
  if (reward.choices.length > 0 || reward.gold > 0) showReward(run, reward);
  else run.phase = restingPhase(run);
}

export function take(run: RunState, command: Arguments): Refusal | undefined {
  const choices = (run.reward as Reward).choices;
  if (!isWholeBetween(command.choice, 0, choices.length - 1)) return "noSuchThing";
  const choice = choices[command.choice];
  if (!isWholeBetween(command.index, 0, choice.prizes.length - 1)) return "noSuchThing";
  const prize = choice.prizes[command.index];
  const refusal = choice.taken ? "alreadyTaken" : prizeRefusal(run, prize);
  if (refusal !== undefined) return refusal;
  choice.taken = true;
  choice.pick = Math.floor(command.index);
  grantPrize(run, prize);
  return undefined;
}

// A creator may change the content under a saved run. What is gone is taken out, and the run goes on.
import { isCardKey } from "../combat/cards";
import { passivesAfter } from "../combat/passives";
import type { FightState } from "../combat/types";
import { WEAPONS } from "../content/arena/weapons";
import { STARTING_DECK } from "../content/cards/index";
import { FOES } from "../content/combat/foes";
import { POTIONS } from "../content/combat/potions";
import { PASSIVES } from "../content/passives";
import { ACTS } from "../content/run/acts";
import { HERO } from "../content/run/hero";
import { QUESTS } from "../content/run/quests";
import { idsOf, isIdIn } from "../core/records";
import { encounterHere, mapOf } from "../run/atlas";
import { beginFight, recover, settleFight } from "../run/fights";
import { gearOf, isGearId } from "../run/gear";
import { heroStats } from "../run/hero";
import { floorOf } from "../run/map";
import type { Cause, Prize, Reward, RunState } from "../run/state";
import { enterAct } from "../run/travel";
import { cardsStillKnown, idsStillIn, mendFight } from "./mend-fight";

function gearStillKnown(ids: readonly string[]): string[] {
  return ids.filter((id) => isGearId(id));
}

function mendHero(run: RunState): void {
  if (!isIdIn(WEAPONS, run.weapon)) run.weapon = idsOf(WEAPONS)[0];
  run.deck = cardsStillKnown(run.deck);
  run.deck.push(...STARTING_DECK.slice(0, Math.max(0, HERO.smallestDeck - run.deck.length)));
  for (const slot of idsOf(run.worn)) {
    const id = run.worn[slot];
    if (!isGearId(id) || gearOf(id).slot !== slot) delete run.worn[slot];
  }
  run.bag.gear = gearStillKnown(run.bag.gear);
  run.bag.potions = idsStillIn(POTIONS, run.bag.potions);
  run.passives = idsStillIn(PASSIVES, run.passives);
  run.hp = Math.min(run.hp, heroStats(run).maxHp);
  run.record.questsDone = idsStillIn(QUESTS, run.record.questsDone);
  if (!isIdIn(QUESTS, run.quest?.id)) delete run.quest;
}

function isPrizeKnown(prize: Prize): boolean {
  if (prize.kind === "card") return isCardKey(prize.id);
  if (prize.kind === "gear") return isGearId(prize.id);
  if (prize.kind === "passive") return isIdIn(PASSIVES, prize.id);
  return prize.kind !== "potion" || isIdIn(POTIONS, prize.id);
}

function mendReward(reward: Reward): void {
  if (!isIdIn(QUESTS, reward.quest)) delete reward.quest;
  for (const choice of reward.choices) choice.prizes = choice.prizes.filter((prize) => isPrizeKnown(prize));
  reward.choices = reward.choices.filter((choice) => choice.prizes.length > 0);
}

function mendCause(cause: Cause | undefined): void {
  if (cause !== undefined && !isIdIn(FOES, cause.foe)) delete cause.foe;
}

function mendReports({ death, receipt, ending, shop }: RunState): void {
  if (shop?.sales !== undefined) shop.sales = shop.sales.filter((sale) => isGearId(sale.gear));
  mendCause(death?.cause);
  mendCause(ending?.cause);
  if (death !== undefined) {
    death.lost = gearStillKnown(death.lost);
    death.kept = death.kept.filter((kept) => isGearId(kept.gear) && isIdIn(PASSIVES, kept.by));
  }
  if (receipt !== undefined) {
    receipt.fromBag = gearStillKnown(receipt.fromBag);
    receipt.purchased = gearStillKnown(receipt.purchased);
  }
}

/** The hero keeps the wounds and the spent potions of the fight that could not go on. */
function restartFight(run: RunState, old: FightState): void {
  run.hp = Math.min(old.hero.hp, heroStats(run).maxHp);
  run.mp = old.hero.mp;
  run.passives = passivesAfter(old);
  run.bag.potions = old.potions;
  const battle = run.battle;
  if (battle === "elite" || battle === "boss" || battle === "fight")
    beginFight(run, battle, encounterHere(run, battle));
  else recover(run);
  settleFight(run);
}

function isPathOnMap(run: RunState): boolean {
  if (run.act > ACTS.length) return false;
  const nodes = mapOf(run).byId;
  return run.path.every((id, floor) => nodes.has(id) && floorOf(id) === floor);
}

/** For a map that the creator has reshaped. */
function returnToTown(run: RunState): void {
  delete run.battle;
  delete run.fight;
  delete run.reward;
  delete run.death;
  delete run.receipt;
  const phase = run.phase;
  enterAct(run, Math.min(run.act, ACTS.length));
  if (phase === "weapon" || phase === "over") run.phase = phase;
}

/** Changes nothing in a run that names only what exists. */
export function mendRun(run: RunState): void {
  mendHero(run);
  if (!isPathOnMap(run)) returnToTown(run);
  if (run.reward !== undefined) mendReward(run.reward);
  mendReports(run);
  if (run.fight !== undefined && !mendFight(run.fight)) restartFight(run, run.fight);
}

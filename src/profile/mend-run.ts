// A creator may change the content under a saved run. What is gone is taken out, and the run goes on.
import { isCardKey } from "../cards/cards";
import { passivesAfter } from "../combat/passives";
import type { FightState } from "../combat/types";
import { WEAPONS } from "../content/arena/weapons";
import { STARTING_DECK } from "../content/cards/index";
import { FOES } from "../content/combat/foes";
import { MINION_ROLES } from "../content/combat/minion-roles";
import { POTIONS } from "../content/combat/potions";
import { LINEAGES } from "../content/lineages";
import { PASSIVES } from "../content/passives";
import { ACTS } from "../content/run/acts";
import { EVENTS } from "../content/run/events/index";
import { HERO } from "../content/run/hero";
import { QUESTS } from "../content/run/quests";
import { idsOf, isIdIn } from "../core/records";
import { encounterHere, mapOf } from "../run/atlas";
import { beginFight, beginRecovery, settleFight } from "../run/fights";
import { gearOf, isGearId } from "../run/gear";
import { heroStats } from "../run/hero";
import { floorOf } from "../run/map";
import { passiveOf } from "../run/passives";
import type { Cause, Change, Choice, EventVisit, Prize, Reward, RunState } from "../run/state";
import { topToll } from "../run/tolls";
import { enterAct, leave } from "../run/travel";
import { cardsStillKnown, idsStillIn, mendFight } from "./mend-fight";

function gearStillKnown(ids: readonly string[]): string[] {
  return ids.filter((id) => isGearId(id));
}

function mendHero(run: RunState): void {
  if (!isIdIn(WEAPONS, run.weapon)) run.weapon = idsOf(WEAPONS)[0];
  if (!isIdIn(LINEAGES, run.lineage)) delete run.lineage;
  if (run.toll !== undefined) run.toll = Math.min(run.toll, topToll());
  if (!isIdIn(FOES, run.record.firstKiller)) delete run.record.firstKiller;
  if (run.wounds?.foes.some(({ id }) => !isIdIn(FOES, id)) === true) run.wounds.foes = [];
  if (run.retinue !== undefined)
    run.retinue.minions = run.retinue.minions.filter((id) => isIdIn(MINION_ROLES, id));
  if (run.retinue?.veterans !== undefined)
    run.retinue.veterans = run.retinue.veterans.filter(({ id }) => isIdIn(MINION_ROLES, id));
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

function choicesStillKnown(choices: readonly Choice[]): Choice[] {
  for (const choice of choices) choice.prizes = choice.prizes.filter((prize) => isPrizeKnown(prize));
  return choices.filter((choice) => choice.prizes.length > 0);
}

function mendReward(reward: Reward): void {
  if (!isIdIn(QUESTS, reward.quest)) delete reward.quest;
  if (!isCardKey(reward.curse)) delete reward.curse;
  reward.choices = choicesStillKnown(reward.choices);
}

function isChangeKnown({ kind, id, lost = [], gained = [], loot = [] }: Change): boolean {
  if (kind === "passive") return isIdIn(PASSIVES, id);
  if (kind === "spill") return id === undefined || isIdIn(POTIONS, id);
  if (kind === "follower") return isIdIn(MINION_ROLES, id);
  const isLootKnown = loot.every(
    (entry) => passiveOf(entry) === undefined || isIdIn(PASSIVES, passiveOf(entry)),
  );
  return isLootKnown && [...lost, ...gained].every((key) => isCardKey(key));
}

/** An event that is gone is left as a player would leave it, with its battle and its spoils. */
function mendEvent(run: RunState, visit: EventVisit): void {
  visit.spoils = choicesStillKnown(visit.spoils);
  const { id, last } = visit;
  if (last !== undefined) last.changes = last.changes.filter((change) => isChangeKnown(change));
  const isKnown = isIdIn(EVENTS, id) && (last?.option ?? 0) < EVENTS[id].options.length;
  if (!isKnown && run.phase === "event") leave(run);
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
  else beginRecovery(run);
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
  delete run.event;
  delete run.wounds;
  const phase = run.phase;
  enterAct(run, Math.min(run.act, ACTS.length));
  if (phase === "weapon" || phase === "over") run.phase = phase;
}

/** Changes nothing in a run that names only what exists. */
export function mendRun(run: RunState): void {
  mendHero(run);
  if (!isPathOnMap(run)) returnToTown(run);
  if (run.event !== undefined) mendEvent(run, run.event);
  if (run.reward !== undefined) mendReward(run.reward);
  mendReports(run);
  if (run.fight !== undefined && !mendFight(run.fight)) restartFight(run, run.fight);
}

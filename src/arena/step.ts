import type { MinionId } from "../content/bestiary";
import { offerGoods, takeGood } from "./hero/goods";
import { tendPassives } from "./hero/passives";
import { seal } from "./hero/seals";
import { resolveContacts } from "./world/contact";
import { endArena } from "./ending";
import { pulsePoison } from "./harm";
import { feedConsort } from "./legion/consort";
import { dismiss } from "./legion/dismiss";
import { react } from "./reactions";
import { dropCharge, holdExplode } from "./hero/explode";
import { changeFormation, updateFormationEffect } from "./legion/formations";
import { updateHazards } from "./world/hazards";
import { moveHero } from "./hero/hero";
import { moveHorde } from "./foes/horde";
import { type ArenaInput, type InstantOrder, isInstant, type Order, STANDING } from "./stream/input";
import { offerLevel, pickCard, rerollCards } from "./hero/levels";
import { moveMinions } from "./legion/minions";
import { movePickups } from "./world/pickups";
import { sweep } from "./world/pool";
import { beginRefine, continueRefine } from "./legion/refine";
import { moveShots } from "./world/shots";
import type { Arena } from "./state";
import { autoSummon, summon } from "./legion/summon";
import { goOn, runWaves } from "./foes/waves";
import { tendRemains } from "./foes/bands";
import { tendRestless } from "./foes/restless";
import { bogFoes, bogHero, bogMinions, tendAltar } from "./world/landmark-rules";
import { wieldWeapon } from "./hero/weapons";

const INSTANT_ORDERS: Record<InstantOrder, (arena: Arena, choice: number) => void> = {
  quit: (arena) => endArena(arena, "quit", undefined),
  dismiss: (arena, choice) => dismiss(arena, choice),
  pick: (arena, choice) => (arena.carried.offer.length > 0 ? takeGood : pickCard)(arena, choice),
  seal: (arena, choice) => seal(arena, choice),
  reroll: (arena) => rerollCards(arena),
  goOn: (arena) => goOn(arena),
};

/** What each of the others does in a tick. */
const ORDERS: Record<
  Exclude<Order, "none" | InstantOrder>,
  (arena: Arena, chosen: MinionId | undefined) => void
> = {
  repeat: (arena) => summon(arena, arena.legion.lastSummoned),
  formation: (arena) => changeFormation(arena),
  dropCharge: (arena) => dropCharge(arena),
  summon: (arena, chosen) => chosen !== undefined && summon(arena, chosen),
  refine: (arena, chosen) => chosen !== undefined && beginRefine(arena, chosen),
};

function obey(arena: Arena, { order, choice }: ArenaInput): void {
  if (order !== "none" && !isInstant(order)) ORDERS[order](arena, arena.legion.roster[choice]);
}

function playHero(arena: Arena, input: ArenaInput): void {
  wieldWeapon(arena, input);
  if (input.order !== "dropCharge") holdExplode(arena, input.explode);
  continueRefine(arena);
  obey(arena, input);
  autoSummon(arena);
  updateFormationEffect(arena);
}

function tick(arena: Arena, input: ArenaInput): void {
  arena.tick += 1;
  if (!arena.wave.enraged) arena.tally.paidTicks += 1;
  moveHero(arena, arena.outcome === undefined ? input.move : STANDING);
  bogHero(arena);
  if (arena.outcome === undefined) runWaves(arena);
  tendRestless(arena);
  moveHorde(arena);
  bogFoes(arena);
  if (arena.outcome === undefined) playHero(arena, input);
  moveMinions(arena);
  bogMinions(arena);
  moveShots(arena);
  updateHazards(arena);
  resolveContacts(arena);
  pulsePoison(arena);
  movePickups(arena);
  feedConsort(arena);
  tendRemains(arena);
  tendAltar(arena);
  tendPassives(arena);
  react(arena);
  sweep(arena.minions);
  sweep(arena.foes);
  sweep(arena.shots);
  sweep(arena.hazards);
  sweep(arena.pickups);
  offerLevel(arena);
  if (!isAsking(arena)) offerGoods(arena);
}

/** The run stands still for a level-up, an offer of grave goods or the victor's answer. */
export function isAsking(arena: Arena): boolean {
  return arena.asksToGoOn || arena.growth.offer.length > 0 || arena.carried.offer.length > 0;
}

/** One input's worth of the run: a tick, or an order that takes no time. A pause is no call. */
export function stepArena(arena: Arena, input: ArenaInput): void {
  arena.cues.count = 0;
  if (isInstant(input.order)) INSTANT_ORDERS[input.order](arena, input.choice);
  else if (!isAsking(arena)) tick(arena, input);
}

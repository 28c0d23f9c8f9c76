import type { MinionId } from "../content/bestiary";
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
import { type ArenaInput, type Order, STANDING } from "./stream/input";
import { offerLevel, pickCard } from "./hero/levels";
import { moveMinions } from "./legion/minions";
import { movePickups } from "./world/pickups";
import { sweep } from "./world/pool";
import { beginRefine, continueRefine } from "./legion/refine";
import { moveShots } from "./world/shots";
import type { Arena } from "./state";
import { autoSummon, summon } from "./legion/summon";
import { runWaves } from "./foes/waves";
import { wieldWeapon } from "./hero/weapons";

/** What each order does in a tick. `pick`, `dismiss` and `quit` take no tick. */
const ORDERS: Record<
  Exclude<Order, "none" | "pick" | "dismiss" | "quit">,
  (arena: Arena, chosen: MinionId | undefined) => void
> = {
  repeat: (arena) => summon(arena, arena.legion.lastSummoned),
  formation: (arena) => changeFormation(arena),
  dropCharge: (arena) => dropCharge(arena),
  summon: (arena, chosen) => chosen !== undefined && summon(arena, chosen),
  refine: (arena, chosen) => chosen !== undefined && beginRefine(arena, chosen),
};

function obey(arena: Arena, { order, choice }: ArenaInput): void {
  if (order !== "none" && order !== "pick" && order !== "dismiss" && order !== "quit")
    ORDERS[order](arena, arena.legion.roster[choice]);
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
  if (arena.outcome === undefined) runWaves(arena);
  moveHorde(arena);
  if (arena.outcome === undefined) playHero(arena, input);
  moveMinions(arena);
  moveShots(arena);
  updateHazards(arena);
  resolveContacts(arena);
  pulsePoison(arena);
  movePickups(arena);
  feedConsort(arena);
  react(arena);
  sweep(arena.minions);
  sweep(arena.foes);
  sweep(arena.shots);
  sweep(arena.hazards);
  sweep(arena.pickups);
  offerLevel(arena);
}

/** One input's worth of the run: a tick, or while cards are offered, a pick in no time. A pause is no call. */
export function stepArena(arena: Arena, input: ArenaInput): void {
  arena.cues.count = 0;
  if (input.order === "quit") endArena(arena, "quit", undefined);
  else if (input.order === "dismiss") dismiss(arena, input.choice);
  else if (arena.growth.offer.length === 0) tick(arena, input);
  else if (input.order === "pick") pickCard(arena, input.choice);
}

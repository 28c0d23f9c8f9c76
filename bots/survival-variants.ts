// A bot with one choice taken out of its hands, so that two runs of it differ in nothing else.
import type { Arena } from "../src/arena/state";
import type { ArenaInput } from "../src/arena/stream/input";
import type { FormationId } from "../src/content/arena/formations";
import { UPGRADES } from "../src/content/arena/upgrades";
import { createRandom, nextIndex } from "../src/core/random";
import { pickGood, sealBest } from "./survival-goods";
import { PLANS } from "./survival-plans";
import { decide, type Style } from "./survival-player";
import { decideAsVeteran } from "./survival-veteran";

export type Bot = Style | "veteran";

export interface Variant {
  /** The veteran's place in PLANS; without it, the seed picks one. */
  plan?: number;
  randomCards?: boolean;
  refusesSlots?: boolean;
  refusesRefine?: boolean;
  sealsNothing?: boolean;
  formation?: FormationId;
  /** Enters the endless waves, where the others retire. */
  goesOn?: boolean;
}

function decideFreely(arena: Arena, bot: Bot, variant: Variant, input: ArenaInput): void {
  const refines = variant.refusesRefine !== true;
  if (bot !== "veteran") decide(arena, bot, input, refines);
  else decideAsVeteran(arena, PLANS[variant.plan ?? arena.setup.seed % PLANS.length], input, refines);
}

function pickNoSlots(arena: Arena, bot: Bot, variant: Variant, input: ArenaInput): void {
  const { growth } = arena;
  const offer = growth.offer.filter((id) => UPGRADES[id].stats?.summonSlots === undefined);
  if (offer.length === 0) return;
  decideFreely({ ...arena, growth: { ...growth, offer } }, bot, variant, input);
  input.choice = growth.offer.indexOf(offer[input.choice]);
}

function holdFormation({ legion, tick }: Arena, formation: FormationId, input: ArenaInput): void {
  if (input.order !== "none" && input.order !== "formation") return;
  input.order = legion.formation !== formation && tick >= legion.formationReadyAt ? "formation" : "none";
}

/** Fills in the next step's input, which holds the last one's. */
export function decideAs(arena: Arena, bot: Bot, variant: Variant, input: ArenaInput): void {
  const { offer, level } = arena.growth;
  if (pickGood(arena, input) || (variant.sealsNothing !== true && sealBest(arena, input))) return;
  decideFreely(arena, bot, variant, input);
  if (input.order === "pick") {
    if (variant.randomCards === true)
      input.choice = nextIndex(createRandom([arena.setup.seed, level]), offer.length);
    if (variant.refusesSlots === true) pickNoSlots(arena, bot, variant, input);
  }
  if (variant.formation !== undefined) holdFormation(arena, variant.formation, input);
  if (arena.asksToGoOn && offer.length === 0) input.order = variant.goesOn === true ? "goOn" : "quit";
}

// How every bot answers an offer of grave goods, and an ambush's hand.
import { canSeal, handOf, sealChoice, sealedEffects } from "../src/arena/hero/seals";
import type { Arena } from "../src/arena/state";
import type { ArenaInput } from "../src/arena/stream/input";
import type { SealAction } from "../src/content/arena/seals";
import { GOODS } from "../src/content/goods/index";
import type { ArenaEffectKind } from "../src/content/goods/types";

/** For each point of an effect's amount. */
const SEAL_WORTH: Partial<Record<ArenaEffectKind, number>> = { blast: 1, shield: 2, cloud: 3, raise: 25 };
/** The best card goes to the action that bots use most. */
const SEALING_ORDER: readonly SealAction[] = ["summon", "explode", "formation"];

function sealWorth(card: string): number {
  return sealedEffects(card).reduce((sum, { kind, amount }) => sum + amount * (SEAL_WORTH[kind] ?? 0), 0);
}

/** Seals the next of the best cards. False once there is none left to seal. */
export function sealBest(arena: Arena, input: ArenaInput): boolean {
  if (!canSeal(arena)) return false;
  const best = handOf(arena)
    .map((card, place) => ({ place, worth: sealWorth(card) }))
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth || a.place - b.place);
  const next = SEALING_ORDER.findIndex((action) => arena.carried.seals[action] === undefined);
  if (next < 0 || next >= best.length) return false;
  input.order = "seal";
  input.choice = sealChoice(SEALING_ORDER[next], best[next].place);
  return true;
}

/** Takes the first good that costs nothing. False if none is on offer. */
export function pickGood({ carried }: Arena, input: ArenaInput): boolean {
  if (carried.offer.length === 0) return false;
  input.order = "pick";
  input.choice = Math.max(
    0,
    carried.offer.findIndex((id) => GOODS[id].source !== "boss"),
  );
  return true;
}

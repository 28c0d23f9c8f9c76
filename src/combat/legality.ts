// Why a move is refused. These read a view, so the client dims a card for the reason that the server would give.
import type { MinionId } from "../content/bestiary";
import { POTIONS } from "../content/combat/potions";
import type { Effect } from "../content/combat/types";
import { MINIONS } from "../content/minions";
import { isWholeBetween } from "../core/numbers";
import { cardOf } from "./cards";
import { bestRefinement, freeSlots } from "./legion";
import type { CardKey, FightView, Move, MoveRefusal } from "./types";

/** A card or potion that opens by raising, refining or sacrificing needs the means to. */
function openingRefusal(fight: FightView, effect: Effect | undefined): MoveRefusal | undefined {
  if (effect === undefined) return undefined;
  const { kind } = effect;
  if (kind === "raise" && freeSlots(fight) < MINIONS[effect.id as MinionId].slots) return "noSlot";
  if (kind === "refine" && bestRefinement(fight, effect.amount) === undefined) return "noRecipe";
  if (kind === "sacrifice" && fight.minions.length === 0) return "noMinions";
  return undefined;
}

function targetRefusal(fight: FightView, needs: string, target: unknown): MoveRefusal | undefined {
  if (needs !== "enemy") return undefined;
  return isWholeBetween(target, 0, fight.foes.length - 1) && fight.foes[target].hp > 0
    ? undefined
    : "badTarget";
}

/** Why the card cannot be played at any target. */
export function cardRefusal(fight: FightView, key: CardKey): MoveRefusal | undefined {
  const card = cardOf(key);
  if (card.unplayable === true) return "unplayable";
  if (card.cost > fight.energy) return "noEnergy";
  if (card.corpses !== undefined && card.corpses > fight.corpses) return "noCorpses";
  return openingRefusal(fight, card.effects[0]);
}

export function manaRefusal(fight: FightView): MoveRefusal | undefined {
  if (fight.manaUsed) return "manaUsed";
  return fight.hero.mp < 1 ? "noMana" : undefined;
}

/** Safe on any table that a client sends. */
export function refusalOf(fight: FightView, move: Move): MoveRefusal | undefined {
  if (fight.phase !== "playing") return "fightOver";
  if (move.kind === "play") {
    if (!isWholeBetween(move.index, 0, fight.hand.length - 1)) return "noSuchCard";
    const key = fight.hand[move.index];
    return cardRefusal(fight, key) ?? targetRefusal(fight, cardOf(key).target, move.target);
  }
  if (move.kind === "potion") {
    if (!isWholeBetween(move.index, 0, fight.potions.length - 1)) return "noSuchPotion";
    const potion = POTIONS[fight.potions[move.index]];
    return openingRefusal(fight, potion.effects[0]) ?? targetRefusal(fight, potion.target, move.target);
  }
  if (move.kind === "mana") return manaRefusal(fight);
  return move.kind === "endTurn" ? undefined : "unknownMove";
}

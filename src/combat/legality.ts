// Why a move is refused. These read a view, so the client dims a card for the reason that the server would give.
import type { MinionId } from "../content/bestiary";
import { POTIONS } from "../content/combat/potions";
import type { Effect } from "../content/combat/types";
import { MINIONS } from "../content/minions";
import { isWholeBetween } from "../core/numbers";
import { cardOf } from "../cards/cards";
import { bestRefinement, freeSlots } from "./legion";
import { ASKS_FOR, visibleOptions } from "./questions";
import type { CardKey } from "../cards/types";
import type { FightView, Move, MoveRefusal } from "./types";

/** `held` is the cards of the hand besides the one being played. */
function choiceRefusal(fight: FightView, effects: readonly Effect[], held: number): MoveRefusal | undefined {
  const { kind } = effects[0];
  if (ASKS_FOR[kind] === "minion") {
    const needed = effects.some((effect) => effect.kind === "graft") ? 2 : 1;
    if (fight.minions.length < needed) return "tooFewMinions";
    return kind === "twin" && freeSlots(fight) < 1 ? "noSlot" : undefined;
  }
  if (kind === "cull") return held === 0 ? "noCard" : undefined;
  return (kind === "recall" || kind === "exhume") && visibleOptions(fight, kind).length === 0
    ? "noCard"
    : undefined;
}

/** A card or potion that opens by raising, refining, sacrificing or choosing needs the means to. */
function openingRefusal(fight: FightView, effects: readonly Effect[], held: number): MoveRefusal | undefined {
  const effect = effects[0];
  if (effect === undefined) return undefined;
  const { kind } = effect;
  if (kind === "raise" && freeSlots(fight) < MINIONS[effect.id as MinionId].slots)
    return effects.some(({ per }) => per === "unraised") ? undefined : "noSlot";
  if (kind === "refine" && bestRefinement(fight, effect.amount) === undefined) return "noRecipe";
  if (kind === "sacrifice" && fight.minions.length === 0) return "noMinions";
  if (kind === "turncoat")
    return fight.slain === undefined ? "noneSlain" : freeSlots(fight) < 1 ? "noSlot" : undefined;
  return ASKS_FOR[kind] === undefined ? undefined : choiceRefusal(fight, effects, held);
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
  return openingRefusal(fight, card.effects, fight.hand.length - 1);
}

export function manaRefusal(fight: FightView): MoveRefusal | undefined {
  if (fight.manaUsed) return "manaUsed";
  return fight.hero.mp < 1 ? "noMana" : undefined;
}

/** Safe on any table that a client sends. */
export function refusalOf(fight: FightView, move: Move): MoveRefusal | undefined {
  if (fight.phase !== "playing") return "fightOver";
  if (move.kind === "choose")
    return isWholeBetween(move.index, 0, (fight.choice?.options.length ?? 0) - 1)
      ? undefined
      : "noSuchOption";
  if (fight.choice !== undefined) return "mustChoose";
  if (move.kind === "play") {
    if (!isWholeBetween(move.index, 0, fight.hand.length - 1)) return "noSuchCard";
    const key = fight.hand[move.index];
    return cardRefusal(fight, key) ?? targetRefusal(fight, cardOf(key).target, move.target);
  }
  if (move.kind === "potion") {
    if (!isWholeBetween(move.index, 0, fight.potions.length - 1)) return "noSuchPotion";
    const potion = POTIONS[fight.potions[move.index]];
    return (
      openingRefusal(fight, potion.effects, fight.hand.length) ??
      targetRefusal(fight, potion.target, move.target)
    );
  }
  if (move.kind === "mana") return manaRefusal(fight);
  return move.kind === "endTurn" ? undefined : "unknownMove";
}

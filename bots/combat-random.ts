import { cardRefusal } from "../src/combat/legality";
import type { FightView, Move } from "../src/combat/types";
import { nextIndex, type Random } from "../src/core/random";

const END_TURN: Move = { kind: "endTurn" };

function randomTarget(fight: FightView, random: Random): number {
  const { foes } = fight;
  let target = foes.length === 1 ? 0 : nextIndex(random, foes.length);
  while (foes[target].hp === 0) target = (target + 1) % foes.length;
  return target;
}

/** Plays the first card that it can from a random place in the hand, at any foe; with none, it ends the turn. */
export function randomMove(fight: FightView, random: Random): Move {
  const { hand, choice } = fight;
  if (choice !== undefined) return { kind: "choose", index: nextIndex(random, choice.options.length) };
  const start = fight.energy === 0 ? 0 : nextIndex(random, hand.length);
  for (let tried = 0; tried < hand.length; tried++) {
    const index = start + tried < hand.length ? start + tried : start + tried - hand.length;
    if (cardRefusal(fight, hand[index]) === undefined)
      return { kind: "play", index, target: randomTarget(fight, random) };
  }
  return END_TURN;
}

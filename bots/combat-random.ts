import { cardOf } from "../src/combat/cards";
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

/** Plays any card that it can, at any foe, and ends the turn when it can play none. */
export function randomMove(fight: FightView, random: Random): Move {
  const { hand } = fight;
  const playable: number[] = [];
  for (let index = 0; index < hand.length; index++) {
    if (cardRefusal(fight, hand[index]) === undefined) playable.push(index);
  }
  if (playable.length === 0) return END_TURN;
  const index = playable[nextIndex(random, playable.length)];
  return {
    kind: "play",
    index,
    target: cardOf(hand[index]).target === "enemy" ? randomTarget(fight, random) : undefined,
  };
}

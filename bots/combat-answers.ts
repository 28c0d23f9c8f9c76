// How the sensible bot answers a card's question: by rule of thumb, with no look ahead.
import { cardOf } from "../src/cards/cards";
import { ASKS_FOR } from "../src/combat/questions";
import type { FightView, Move, OpenChoice } from "../src/combat/types";

function appeal(fight: FightView, { kind, options }: OpenChoice, index: number): number {
  if (kind === "formation") return options[index] === "charge" ? 1 : 0;
  if (ASKS_FOR[kind] === "minion") {
    const { hp, attack } = fight.minions[index];
    return (kind === "slay" ? -1 : 1) * (hp + attack * 2);
  }
  const { type, cost, rarity } = cardOf(options[index]);
  const worth = type === "curse" ? -1 : cost + (rarity === "starter" ? 0 : 1);
  return kind === "cull" ? -worth : worth;
}

export function sensibleAnswer(fight: FightView, choice: OpenChoice): Move {
  let best = 0;
  for (let index = 1; index < choice.options.length; index++)
    if (appeal(fight, choice, index) > appeal(fight, choice, best)) best = index;
  return { kind: "choose", index: best };
}

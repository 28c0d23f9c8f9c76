import { stacksOf } from "../src/combat/amounts";
import type { Card } from "../src/cards/types";
import { cardOf, costOf } from "../src/cards/cards";
import { cardRefusal, manaRefusal, refusalOf } from "../src/combat/legality";
import { sensibleAnswer } from "./combat-answers";
import { previewAmounts } from "./combat-estimates";
import type { FightView, Foe, Move } from "../src/combat/types";
import { ENCOUNTERS } from "../src/content/combat/encounters";
import { POTIONS } from "../src/content/combat/potions";
import { effectWorth, outlookOf, type Outlook } from "./combat-worth";

interface Option {
  move: Move;
  worth: number;
}

/** What a point of MP or a potion must gain before it is spent; less against elites and bosses. */
const THRIFT = { mana: 16, manaWhenHard: 9, potion: 40, potionWhenHard: 14 };

function cardWorth(outlook: Outlook, card: Card, target: Foe | undefined): number {
  const amounts = previewAmounts(outlook.fight, card, target);
  let worth = card.type === "curse" ? 1 : -(card.corpses ?? 0) * outlook.corpseWorth * 0.6;
  for (let index = 0; index < amounts.length; index++) {
    worth += effectWorth(outlook, card.effects[index], amounts[index], target);
  }
  if (card.type !== "skill") return worth;
  for (const foe of outlook.foes) worth -= stacksOf(foe, "witchbane") * outlook.turnsLeft;
  return worth;
}

/** Calls `weigh` for each living foe, or once with no target, and keeps the best. */
function bestTarget(
  fight: FightView,
  needs: string,
  weigh: (foe?: Foe) => number,
): { target?: number; worth: number } {
  if (needs !== "enemy") return { worth: weigh(undefined) };
  let best = { target: 0, worth: -Infinity };
  for (let target = 0; target < fight.foes.length; target++) {
    const worth = fight.foes[target].hp > 0 ? weigh(fight.foes[target]) : -Infinity;
    if (worth > best.worth) best = { target, worth };
  }
  return best;
}

/** The card that gives most for its energy. */
function bestCard(outlook: Outlook): Option | undefined {
  const { fight } = outlook;
  let best: Option | undefined;
  fight.hand.forEach((key, index) => {
    if (fight.hand.indexOf(key) < index || cardRefusal(fight, key) !== undefined) return;
    const card = cardOf(key);
    const aimed = bestTarget(fight, card.target, (foe) => cardWorth(outlook, card, foe));
    // An explosion waits for the cards that feed it, while energy is left for both.
    const waits = card.effects[0]?.kind === "explode" && fight.energy > card.cost && aimed.worth < 100;
    const worth = Math.min(aimed.worth / Math.max(0.3, costOf(card, fight.energy)), waits ? 8 : Infinity);
    if (worth > (best?.worth ?? 0.5)) best = { move: { kind: "play", index, target: aimed.target }, worth };
  });
  return best;
}

function potionToDrink(outlook: Outlook, least: number): Move | undefined {
  const { fight } = outlook;
  for (let index = 0; index < fight.potions.length; index++) {
    const potion = POTIONS[fight.potions[index]];
    const aimed = bestTarget(fight, potion.target, (foe) => {
      let worth = 0;
      for (const effect of potion.effects) worth += effectWorth(outlook, effect, effect.amount, foe);
      return worth;
    });
    const move: Move = { kind: "potion", index, target: aimed.target };
    const wanted = outlook.danger >= fight.hero.hp || (aimed.worth >= least && aimed.worth < 100);
    if (wanted && refusalOf(fight, move) === undefined) return move;
  }
  return undefined;
}

function wantsMana(outlook: Outlook, least: number): boolean {
  const { fight } = outlook;
  if (manaRefusal(fight) !== undefined) return false;
  const next = bestCard({ ...outlook, fight: { ...fight, energy: fight.energy + 1 } });
  return next !== undefined && next.worth >= least;
}

/** Plays as a careful newcomer would: one card at a time, the best for its cost, with no look at the draw order. */
export function sensibleMove(fight: FightView): Move {
  if (fight.choice !== undefined) return sensibleAnswer(fight, fight.choice);
  const outlook = outlookOf(fight);
  const card = bestCard(outlook);
  if (card !== undefined) return card.move;
  const { kind } = ENCOUNTERS[fight.encounter];
  const hard = kind === "elite" || kind === "boss";
  if (wantsMana(outlook, hard ? THRIFT.manaWhenHard : THRIFT.mana)) return { kind: "mana" };
  return potionToDrink(outlook, hard ? THRIFT.potionWhenHard : THRIFT.potion) ?? { kind: "endTurn" };
}

import { FIGHT_RULES } from "../content/combat/rules";
import { nextFraction, type Random } from "../core/random";
import { cardOf } from "./cards";
import type { Scene } from "./scene";
import type { CardKey, FightState, FightView } from "./types";

/** How many outcomes one 32-bit fraction may choose among; the bias stays under 1 in 65,000. */
const OUTCOMES_A_FRACTION = 65536;

/** Fisher-Yates, taking several indexes from each fraction, as digits: the stream is the dearest part of a fight. */
export function shuffleCards(random: Random, cards: CardKey[]): void {
  let fraction = 0;
  let outcomes = OUTCOMES_A_FRACTION;
  for (let count = cards.length; count > 1; count--) {
    outcomes *= count;
    if (outcomes > OUTCOMES_A_FRACTION) {
      fraction = nextFraction(random);
      outcomes = count;
    }
    fraction *= count;
    const other = Math.floor(fraction);
    const card = cards[other];
    fraction -= other;
    cards[other] = cards[count - 1];
    cards[count - 1] = card;
  }
}

/** Returns how many the pile had to give. */
function drawFromPile(scene: Scene, most: number): number {
  const { hand, draw } = scene.fight;
  const count = most < draw.length ? most : draw.length;
  for (let drawn = 0; drawn < count; drawn++) hand.push(draw.pop() as CardKey);
  if (count > 0) scene.events.push({ kind: "drew", count });
  return count;
}

export function drawCards(scene: Scene, count: number): void {
  const { fight } = scene;
  const room = FIGHT_RULES.handLimit - fight.hand.length;
  const wanted = count < room ? count : room;
  const missing = wanted - drawFromPile(scene, wanted);
  if (missing === 0 || fight.discard.length === 0) return;
  const emptied = fight.draw;
  fight.draw = fight.discard;
  fight.discard = emptied;
  shuffleCards(fight.shuffles, fight.draw);
  scene.events.push({ kind: "shuffled" });
  drawFromPile(scene, missing);
}

export function createCard(scene: Scene, card: CardKey, wanted: "hand" | "discard"): void {
  const { fight } = scene;
  const pile = fight.hand.length < FIGHT_RULES.handLimit ? wanted : "discard";
  fight[pile].push(card);
  scene.events.push({ kind: "created", card, pile });
}

/** Exhausts every curse in the hand and returns how many there were. */
export function purgeCurses(fight: FightState): number {
  const curses = fight.hand.filter((key) => cardOf(key).type === "curse");
  for (const key of curses) fight.exhausted.push(key);
  fight.hand = fight.hand.filter((key) => cardOf(key).type !== "curse");
  return curses.length;
}

export function discardHand(fight: FightView): void {
  const kept: CardKey[] = [];
  for (const key of fight.hand) {
    const card = cardOf(key);
    const pile = card.ethereal === true ? fight.exhausted : card.retain === true ? kept : fight.discard;
    pile.push(key);
  }
  fight.hand = kept;
}

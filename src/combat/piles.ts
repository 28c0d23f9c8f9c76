import { FIGHT_RULES } from "../content/combat/rules";
import { shuffle } from "../core/random";
import { cardOf } from "./cards";
import type { Scene } from "./scene";
import type { CardKey, FightState, FightView } from "./types";

export function drawCards(scene: Scene, count: number): void {
  const { fight, events } = scene;
  const { hand } = fight;
  const room = FIGHT_RULES.handLimit - hand.length;
  for (let left = count < room ? count : room; left > 0; left--) {
    if (fight.draw.length === 0) {
      if (fight.discard.length === 0) return;
      fight.draw = fight.discard;
      fight.discard = [];
      shuffle(fight.shuffles, fight.draw);
      events.push({ kind: "shuffled" });
    }
    const card = fight.draw.pop() as CardKey;
    hand.push(card);
    events.push({ kind: "drew", card });
  }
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

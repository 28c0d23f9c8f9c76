import { FIGHT_RULES } from "../content/combat/rules";
import { shuffle } from "../core/random";
import { cardOf } from "./cards";
import type { Scene } from "./scene";
import type { CardKey, FightState, FightView } from "./types";

/** Returns how many the pile had to give. */
function drawFromPile(scene: Scene, most: number): number {
  const { hand, draw } = scene.fight;
  const count = most < draw.length ? most : draw.length;
  for (let drawn = 0; drawn < count; drawn++) hand.push(draw.pop() as CardKey);
  if (count > 0) scene.events.push({ kind: "drew", count });
  return count;
}

/** Returns how many were drawn. */
export function drawCards(scene: Scene, count: number): number {
  const { fight } = scene;
  const room = FIGHT_RULES.handLimit - fight.hand.length;
  const wanted = count < room ? count : room;
  const missing = wanted - drawFromPile(scene, wanted);
  if (missing === 0 || fight.discard.length === 0) return wanted - missing;
  const emptied = fight.draw;
  fight.draw = fight.discard;
  fight.discard = emptied;
  shuffle(fight.shuffles, fight.draw);
  scene.events.push({ kind: "shuffled" });
  return wanted - missing + drawFromPile(scene, missing);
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

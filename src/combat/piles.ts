import { FIGHT_RULES } from "../content/combat/rules";
import { shuffle } from "../core/random";
import { cardOf, freeKey, paidKey } from "../cards/cards";
import { broadcast, type Scene } from "./scene";
import type { CardKey } from "../cards/types";
import type { FightView, Pile } from "./types";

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
  broadcast(scene, "shuffled");
  return wanted - missing + drawFromPile(scene, missing);
}

export function createCard(scene: Scene, key: CardKey, wanted: "hand" | "discard"): void {
  const { fight } = scene;
  const pile = fight.hand.length < FIGHT_RULES.handLimit ? wanted : "discard";
  const card = pile === "hand" ? key : paidKey(key);
  fight[pile].push(card);
  scene.events.push({ kind: "created", card, pile });
}

export function pileOf(fight: FightView, pile: Pile): CardKey[] {
  if (pile === "buried") fight.buried ??= [];
  return fight[pile] as CardKey[];
}

/** What a full hand cannot take is discarded. A card is free only in the hand, where a buried one returns so. */
export function moveCard(scene: Scene, key: CardKey, from: Pile, wanted: Pile): void {
  const { fight } = scene;
  const to = wanted === "hand" && fight.hand.length >= FIGHT_RULES.handLimit ? "discard" : wanted;
  const card = from === "buried" && to === "hand" ? freeKey(key) : paidKey(key);
  const source = pileOf(fight, from);
  source.splice(source.indexOf(key), 1);
  pileOf(fight, to).push(card);
  scene.events.push({ kind: "moved", card, from, to });
  if (to === "buried") broadcast(scene, "cardBuried");
  if (to === "exhausted") broadcast(scene, "cardExhausted");
}

/** A foe or a minion has died. */
export function noteDeath(scene: Scene): void {
  const { fight } = scene;
  fight.deathTurn = fight.turn;
  if (fight.buried !== undefined)
    for (const key of fight.buried.slice()) moveCard(scene, key, "buried", "hand");
}

/** Exhausts every curse in the hand and returns how many there were. */
export function purgeCurses(scene: Scene): number {
  const curses = scene.fight.hand.filter((key) => cardOf(key).type === "curse");
  for (const key of curses) moveCard(scene, key, "hand", "exhausted");
  return curses.length;
}

export function discardHand(fight: FightView): void {
  const kept: CardKey[] = [];
  for (const key of fight.hand) {
    const card = cardOf(key);
    const pile = card.ethereal === true ? fight.exhausted : card.retain === true ? kept : fight.discard;
    pile.push(card.isFree === true ? paidKey(key) : key);
  }
  fight.hand = kept;
}

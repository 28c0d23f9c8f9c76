// Books kept apart from the run's own, from what the views promised: a price on a tag, a prize on a card.
import { cardOf, paidKey, upgradeOf } from "../src/cards/cards";
import type { CardKey } from "../src/cards/types";
import type { FightView } from "../src/combat/types";
import type { Command } from "../src/run/commands";
import { gearOf, salePriceOf } from "../src/run/gear";
import { wornGear } from "../src/run/hero";
import type { Prize, Receipt } from "../src/run/state";
import type { RewardView, RunView, ShopView } from "../src/run/view";

export interface Books {
  gold: number;
  cards: CardKey[];
  gear: string[];
}

function gearOwned(view: RunView): string[] {
  return [...wornGear(view.worn), ...view.bag.gear].map((gear) => gear.id);
}

export function openBooks(view: RunView): Books {
  return { gold: view.hero.gold, cards: [...view.deck], gear: gearOwned(view) };
}

export function strikeOut(items: string[], item: string): void {
  const index = items.indexOf(item);
  if (index < 0) throw new Error(`${item} left the run without having been in it`);
  items.splice(index, 1);
}

function receive(books: Books, prize: Prize): void {
  if (prize.kind === "gold") books.gold += prize.amount;
  else if (prize.kind === "card") books.cards.push(prize.id);
  else if (prize.kind === "gear") books.gear.push(prize.id);
}

/** Enters a command that was accepted, by the view that it was chosen from. */
export function enterCommand(books: Books, command: Command, before: RunView): void {
  const shop = before.shop as ShopView;
  if (command.kind === "take") {
    receive(books, (before.reward as RewardView).choices[command.choice].offers[command.index].prize);
  } else if (command.kind === "buy") {
    books.gold -= shop.offers[command.index].price as number;
    receive(books, shop.offers[command.index].prize);
  } else if (command.kind === "sell") {
    books.gold += salePriceOf(gearOf(command.gear));
    strikeOut(books.gear, command.gear);
  } else if (command.kind === "removeCard") {
    books.gold -= shop.removalPrice;
    strikeOut(books.cards, command.card);
  } else if (command.kind === "upgrade") {
    strikeOut(books.cards, command.card);
    books.cards.push(upgradeOf(command.card) as CardKey);
  }
}

/** The price on an event's option must be the price paid. */
function enterChanges(books: Books, before: RunView, after: RunView): void {
  const last = after.event?.last;
  const option = before.event?.options.find(({ index }) => index === last?.option);
  if (last === undefined || option === undefined) return;
  const promised = last.wasUnlucky ? [...option.changes, ...(option.risked ?? [])] : option.changes;
  last.changes.forEach(({ kind, amount, lost = [], gained = [] }, place) => {
    if (amount !== promised[place].amount)
      throw new Error(`${kind}: got ${amount}, shown ${promised[place].amount}`);
    if (kind === "gold") books.gold += amount as number;
    for (const card of lost) strikeOut(books.cards, card);
    books.cards.push(...gained);
  });
}

/** A refit takes back, at cost, what was worn in the slots that it filled again or left empty. */
function enterReturns(books: Books, before: RunView, { receipt, worn }: RunView): void {
  const { purchased, fromBag } = receipt as Receipt;
  for (const { id, slot, price } of wornGear(before.worn)) {
    if (worn[slot] === id && !purchased.includes(id) && !fromBag.includes(id)) continue;
    strikeOut(books.gear, id);
    books.gold += price;
  }
}

/** Enters what a new screen says has happened: pay, a death's losses, a receipt. */
export function enterNews(books: Books, before: RunView, after: RunView): void {
  enterChanges(books, before, after);
  if (after.phase === before.phase) return;
  if (after.reward?.curse !== undefined) books.cards.push(after.reward.curse);
  if (after.receipt?.refunded !== undefined) enterReturns(books, before, after);
  books.gold += after.reward?.gold ?? 0;
  for (const id of after.death?.lost ?? []) strikeOut(books.gear, id);
  for (const id of after.receipt?.purchased ?? []) {
    books.gold -= gearOf(id).price;
    books.gear.push(id);
  }
}

function demandSame(what: string, found: readonly string[], expected: readonly string[]): void {
  const foundText = [...found].sort().join(" ");
  const expectedText = [...expected].sort().join(" ");
  if (foundText !== expectedText) throw new Error(`${what}: found ${foundText}, expected ${expectedText}`);
}

/** Throws unless the run holds exactly what the books say. */
export function audit(books: Books, view: RunView): void {
  const { gold, hp, mp, stats } = view.hero;
  if (gold !== books.gold || gold < 0) throw new Error(`gold: found ${gold}, expected ${books.gold}`);
  if (hp < 0 || hp > stats.maxHp || mp < 0 || mp > stats.maxMp)
    throw new Error(`HP ${hp} or MP ${mp} is out of range`);
  demandSame("the deck", view.deck, books.cards);
  demandSame("the gear", gearOwned(view), books.gear);
}

/** Every card of the deck, and each one `made` for this fight alone, is in exactly one pile. It enters their growth. */
export function auditPiles(books: Books, fight: FightView, made: readonly CardKey[]): void {
  for (const { from, to } of fight.grown ?? []) {
    strikeOut(books.cards, from);
    books.cards.push(to);
  }
  const { hand, draw, discard, exhausted, powers, buried } = fight;
  const cards = [...hand, ...draw, ...discard, ...exhausted, ...powers, ...(buried ?? [])];
  const counted = (keys: CardKey[]): CardKey[] =>
    keys.filter((key) => cardOf(key).rarity !== "special").map((key) => paidKey(key));
  demandSame("the piles", counted(cards), counted([...books.cards, ...made]));
}

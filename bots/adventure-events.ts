// How the bots answer an event, from what its page shows.
import { cardOf } from "../src/cards/cards";
import type { CardKey } from "../src/cards/types";
import { EVENTS } from "../src/content/run/events/index";
import { shuffle, type Random } from "../src/core/random";
import type { Command } from "../src/run/commands";
import type { EventView, OptionView } from "../src/run/events/view";
import type { Change } from "../src/run/state";
import type { RunView } from "../src/run/view";
import { bestOf } from "./adventure-taste";

/** For each time that it happens, or each point of its amount. */
const WORTH: Partial<Record<Change["kind"], number>> = {
  maxHp: 1,
  mp: 0.5,
  passive: 8,
  loot: 6,
  remove: 4,
  upgrade: 4,
  hone: 3,
  copy: 4,
  transform: 3,
  stitch: 4,
  absolve: 8,
  spill: -1.5,
  corpses: 0.4,
  follower: 1.5,
  woundBoss: 0.5,
};

function changeWorth({ hero }: RunView, { kind, amount = 1, gained }: Change): number {
  const health = hero.hp / hero.stats.maxHp;
  if (kind === "gold") return amount / (hero.level * 25);
  if (kind === "hp") return (amount * 0.2) / health;
  if (kind === "battle") return (health - 0.8) * 20;
  if (kind === "card") return cardOf((gained as CardKey[])[0]).type === "curse" ? -9 : 5;
  return (WORTH[kind] ?? 0) * amount;
}

function optionWorth(
  view: RunView,
  event: EventView,
  { index, changes, risked = [], refusal }: OptionView,
): number {
  const sum = (list: Change[]): number =>
    list.reduce((total, change) => total + changeWorth(view, change), 0);
  const odds = (EVENTS[event.id].options[index].risk?.percent ?? 0) / 100;
  return refusal === undefined ? sum(changes) + sum(risked) * odds : 0;
}

function chosen({ index, pick }: OptionView, inOrder: CardKey[]): Command {
  return {
    kind: "decide",
    option: index,
    cards: pick === undefined ? undefined : inOrder.slice(0, pick.count),
  };
}

/** It parts with its curses and starting cards first, and keeps its favours for the others. */
export function sensibleChoice(view: RunView, event: EventView): Command {
  const best = bestOf(event.options, 0, (option) => optionWorth(view, event, option));
  if (best < 0) return { kind: "leave" };
  const option = event.options[best];
  const among = option.pick?.among ?? [];
  const curses = among.filter((key) => cardOf(key).type === "curse");
  const starters = among.filter((key) => cardOf(key).rarity === "starter");
  const inOrder = [
    ...curses,
    ...starters,
    ...among.filter((key) => !curses.includes(key) && !starters.includes(key)),
  ];
  const isFavour = option.changes.some(({ kind }) => kind === "upgrade" || kind === "copy");
  return chosen(option, isFavour ? inOrder.reverse() : inOrder);
}

export function everyChoice({ options }: EventView, random: Random): Command[] {
  return options
    .filter(({ refusal }) => refusal === undefined)
    .map((option) => {
      const cards = [...(option.pick?.among ?? [])];
      shuffle(random, cards);
      return chosen(option, cards);
    });
}

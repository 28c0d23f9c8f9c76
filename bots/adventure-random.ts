import { upgradeOf } from "../src/cards/cards";
import { SLOTS } from "../src/content/run/gear";
import { pick, type Random } from "../src/core/random";
import type { Command } from "../src/run/commands";
import type { RunView, ShopView } from "../src/run/view";
import { everyChoice } from "./adventure-events";

function shopCommands(view: RunView, shop: ShopView, random: Random): Command[] {
  const commands: Command[] = view.bag.gear.map(({ id }): Command => ({ kind: "sell", gear: id }));
  shop.offers.forEach((offer, index) => {
    if (offer.refusal === undefined) commands.push({ kind: "buy", index });
  });
  if (shop.removalRefusal === undefined) commands.push({ kind: "removeCard", card: pick(random, view.deck) });
  if (shop.canAutoBuy) commands.push({ kind: "autoBuy" });
  if (shop.canRecover) commands.push({ kind: "recover" });
  return commands;
}

function bagCommands(view: RunView, random: Random): Command[] {
  const commands: Command[] = [];
  const worn = view.worn[pick(random, SLOTS)];
  // A piece that would take the last HP with it is refused.
  const spares = view.bag.gear.filter(({ comparison }) => view.hero.hp + (comparison.stats.maxHp ?? 0) > 0);
  if (spares.length > 0) commands.push({ kind: "equip", gear: pick(random, spares).id });
  else if (worn !== undefined && view.hero.hp === view.hero.stats.maxHp)
    commands.push({ kind: "unequip", gear: worn });
  return commands;
}

/** Any one of the things that the view offers, short of giving up or throwing something away. */
export function randomCommand(view: RunView, random: Random): Command {
  const { phase, shop, reward } = view;
  if (phase === "weapon") return { kind: "chooseWeapon", weapon: pick(random, ["staff", "arrow"] as const) };
  if (phase === "dead") return { kind: "revive" };
  const commands = view.reachable.map((node): Command => ({ kind: "travel", node }));
  if (phase !== "map") commands.push({ kind: "leave" });
  if (!view.bag.locked) commands.push(...bagCommands(view, random));
  if (phase === "shop") commands.push(...shopCommands(view, shop as ShopView, random));
  if (phase === "rest") {
    const card = pick(random, view.deck);
    commands.push({ kind: "heal" });
    if (upgradeOf(card) !== undefined) commands.push({ kind: "upgrade", card });
  }
  if (view.refit !== undefined) commands.push({ kind: "refit" });
  if (view.event !== undefined) commands.push(...everyChoice(view.event, random));
  for (const { id } of view.questOffers ?? []) commands.push({ kind: "acceptQuest", quest: id });
  (reward?.choices ?? []).forEach(({ offers }, choice) => {
    offers.forEach((offer, index) => {
      if (offer.refusal === undefined) commands.push({ kind: "take", choice, index });
    });
  });
  return pick(random, commands);
}

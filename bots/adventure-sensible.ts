// A careful player outside fights: it reads the whole map, keeps to one build, and spends gold where it buys most.
import { cardOf, upgradeOf } from "../src/cards/cards";
import { MAP_SHAPE, type NodeKind } from "../src/content/run/acts";
import { SLOTS } from "../src/content/run/gear";
import { QUESTS } from "../src/content/run/quests";
import type { Command } from "../src/run/commands";
import { gearOf } from "../src/run/gear";
import { floorOf, type NodeId } from "../src/run/map";
import type { MapView, RewardView, RunView, ShopView } from "../src/run/view";
import { sensibleChoice } from "./adventure-events";
import { bestOf, gearWorth, offerWorth, type Taste } from "./adventure-taste";

export interface Mind {
  taste: Taste;
  /** Recovery fights to win before setting out again. */
  chores: number;
  /** It has earned enough to trade the revival's bargain set for a better one. */
  refitting: boolean;
}

const LEAVE: Command = { kind: "leave" };
const CHORES_PER_DEATH = 6;
/** The least worth that 100 gold for each of the hero's levels must buy. */
const LEAST_BARGAIN = 2.5;
const REMOVAL_WORTH = 7;

function nodeWorth(view: RunView, kind: NodeKind, floor: number): number {
  const { hp, gold, level, stats } = view.hero;
  // Wounds matter for the next few floors; by the later ones there has been a rest.
  const health = floor - view.floor > 4 ? 0.75 : hp / stats.maxHp;
  if (kind === "elite") return (health - 0.55) * 20;
  if (kind === "ambush") return (health - 0.7) * 8;
  if (kind === "fight") return 1 + health * 2;
  if (kind === "event") return 3;
  if (kind === "rest") return 7 - health * 4;
  if (kind === "shop") return Math.min(5, 1 + gold / (level * 100));
  return kind === "quest" && view.quest === undefined ? 4 : 0;
}

function chooseNode(view: RunView, map: MapView): NodeId {
  if (view.floor < view.path.length - 1) return view.path[view.path.length - 1];
  const worthFrom = new Map<NodeId, number>();
  const worthOf = (id: NodeId): number => worthFrom.get(id) as number;
  for (let index = map.nodes.length - 1; index >= 0; index--) {
    const node = map.nodes[index];
    const onward = node.next.reduce(
      (most, id) => Math.max(most, worthOf(id)),
      node.next.length > 0 ? -1000 : 0,
    );
    worthFrom.set(node.id, nodeWorth(view, node.kind, floorOf(node.id)) + onward * 0.9);
  }
  const ahead = view.reachable.filter((id) => floorOf(id) > view.floor);
  return ahead[bestOf(ahead, -Infinity, worthOf)];
}

function wearBetterGear(view: RunView): Command | undefined {
  const spares = view.bag.gear;
  const best = bestOf(spares, 0, ({ id, comparison }) =>
    view.hero.hp + (comparison.stats.maxHp ?? 0) > 0 ? gearWorth(view, id, comparison) : 0,
  );
  return best < 0 ? undefined : { kind: "equip", gear: spares[best].id };
}

function takeReward(mind: Mind, view: RunView, reward: RewardView): Command {
  for (let choice = 0; choice < reward.choices.length; choice++) {
    const index = bestOf(reward.choices[choice].offers, 0, (offer) => {
      if (offer.refusal !== undefined) return 0;
      const resale = offer.prize.kind === "gear" ? 0.1 : 0;
      return Math.max(resale, offerWorth(mind.taste, view, offer));
    });
    if (index >= 0) return { kind: "take", choice, index };
  }
  return LEAVE;
}

function rest(view: RunView): Command {
  const best = bestOf(view.deck, 0, (key) => {
    const card = cardOf(key);
    if (upgradeOf(key) === undefined) return 0;
    return card.rarity === "starter" ? 1 : card.rarity === "rare" ? 4 : card.build === undefined ? 2 : 3;
  });
  const wanted = view.floor >= MAP_SHAPE.floors ? 0.8 : 0.6;
  if (best < 0 || view.hero.hp < view.hero.stats.maxHp * wanted) return { kind: "heal" };
  return { kind: "upgrade", card: view.deck[best] };
}

function chooseQuest(mind: Mind, view: RunView): Command {
  const offers = view.questOffers ?? [];
  const suited =
    mind.taste.build === "swarm" ? "raised" : mind.taste.build === "explosion" ? "corpsesSpent" : "";
  const best = bestOf(offers, 0, ({ id }) => (QUESTS[id].deed === suited ? 2 : 1));
  return view.quest !== undefined || best < 0 ? LEAVE : { kind: "acceptQuest", quest: offers[best].id };
}

/** After a death it earns gold at the revival place, sells what it wears, and has the shop dress it again. */
function recoverFromDeath(mind: Mind, view: RunView, shop: ShopView): Command | undefined {
  if (mind.chores > 0 && shop.canRecover) {
    mind.chores -= 1;
    return { kind: "recover" };
  }
  mind.chores = 0;
  if (!mind.refitting) return undefined;
  for (const slot of SLOTS) {
    const id = view.worn[slot];
    if (id !== undefined && gearOf(id).rarity === "common") return { kind: "sell", gear: id };
  }
  mind.refitting = false;
  return shop.canAutoBuy ? { kind: "autoBuy" } : undefined;
}

function goShopping(mind: Mind, view: RunView, shop: ShopView): Command | undefined {
  if (view.bag.gear.length > 0) return { kind: "sell", gear: view.bag.gear[0].id };
  const bargain = (worth: number, price: number): number => (worth * view.hero.level * 100) / price;
  const weakest = view.deck.find((key) => key === "strike") ?? view.deck.find((key) => key === "defend");
  const removal =
    weakest === undefined || shop.removalRefusal !== undefined
      ? 0
      : bargain(REMOVAL_WORTH, shop.removalPrice);
  const index = bestOf(shop.offers, Math.max(LEAST_BARGAIN, removal), (offer) =>
    offer.refusal === undefined ? bargain(offerWorth(mind.taste, view, offer), offer.price as number) : 0,
  );
  if (index >= 0) return { kind: "buy", index };
  return removal > LEAST_BARGAIN ? { kind: "removeCard", card: weakest as string } : undefined;
}

export function sensibleCommand(mind: Mind, view: RunView, map: MapView): Command {
  const { phase, shop, reward } = view;
  if (phase === "weapon")
    return { kind: "chooseWeapon", weapon: mind.taste.build === "plague" ? "staff" : "arrow" };
  if (phase === "receipt") return LEAVE;
  if (phase === "rest") return rest(view);
  if (phase === "quest") return chooseQuest(mind, view);
  if (view.event !== undefined) return sensibleChoice(view, view.event);
  if (view.refit !== undefined) {
    mind.refitting = false;
    return { kind: "refit" };
  }
  if (phase === "dead") {
    mind.chores = CHORES_PER_DEATH * view.record.deaths;
    mind.refitting = true;
    return { kind: "revive" };
  }
  const change = wearBetterGear(view);
  if (change !== undefined) return change;
  if (reward !== undefined) return takeReward(mind, view, reward);
  const errand =
    shop === undefined ? undefined : (recoverFromDeath(mind, view, shop) ?? goShopping(mind, view, shop));
  return errand ?? { kind: "travel", node: chooseNode(view, map) };
}

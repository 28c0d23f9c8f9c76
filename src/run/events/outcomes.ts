// The interpreter of an event's outcomes. Each reports what it really changed, and a preview is the same run on a copy.
import { upgradeOf } from "../../cards/cards";
import { noteOwnEffect } from "../../combat/own-effects";
import { stitchedKey } from "../../cards/stitching";
import type { CardKey } from "../../cards/types";
import type { Outcome } from "../../content/run/events/types";
import { HERO } from "../../content/run/hero";
import type { Loot } from "../../content/run/rewards";
import { clamp } from "../../core/numbers";
import { shuffle, type Random } from "../../core/random";
import { copyOf } from "../../core/records";
import type { Refusal } from "../commands";
import { removeFrom } from "../equipment";
import { retinueOf } from "../goods";
import { changeHero, heroStats, usableMp } from "../hero";
import { levelOf } from "../levels";
import { rollPrizes, usableLoot } from "../loot";
import { grantPrize } from "../prizes";
import type { Change, EventVisit, RunState } from "../state";
import { cardsOfKind } from "./needs";

export interface Occasion {
  run: RunState;
  random: Random;
  /** The cards that the hero picked for the option. */
  picked: readonly CardKey[];
}

interface OutcomeRule<Kind> {
  apply: (outcome: Kind, occasion: Occasion) => Change;
  /** Why the hero cannot pay it. A risk is not asked, and takes what there is. */
  refusal?: (outcome: Kind, run: RunState) => Refusal | undefined;
}

/** Max HP is not bargained below this. */
const LEAST_MAX_HP = 20;

function hpOf(run: RunState, percent: number): number {
  return Math.sign(percent) * Math.ceil((heroStats(run).maxHp * Math.abs(percent)) / 100);
}

function swapCards(run: RunState, kind: Change["kind"], lost: readonly CardKey[], gained: CardKey[]): Change {
  for (const key of lost) removeFrom(run.deck, key);
  run.deck.push(...gained);
  return { kind, lost: [...lost], gained };
}

function upgradeCards(run: RunState, kind: Change["kind"], cards: readonly CardKey[]): Change {
  const upgrades = cards.map((key) => upgradeOf(key) as CardKey);
  return { ...swapCards(run, kind, cards, upgrades), amount: cards.length };
}

function changeMaxHp(run: RunState, amount: number): Change {
  const before = heroStats(run).maxHp;
  changeHero(run, () => {
    run.bonusHp += Math.max(amount, Math.min(0, LEAST_MAX_HP - before));
  });
  run.hp = Math.max(1, run.hp);
  return { kind: "maxHp", amount: heroStats(run).maxHp - before };
}

function shrinkRefusal(run: RunState, count: number): Refusal | undefined {
  return run.deck.length - count < HERO.smallestDeck ? "deckTooSmall" : undefined;
}

function offerLoot({ run, random }: Occasion, loot: Loot[]): Change {
  const prizes = rollPrizes(run, random, loot);
  (run.event as EventVisit).spoils.push({ prizes, taken: false });
  return { kind: "loot", loot };
}

const RULES: { [Kind in Outcome as Kind["kind"]]: OutcomeRule<Kind> } = {
  gold: {
    refusal: ({ perLevel }, run) => (run.gold + perLevel * levelOf(run.xp) < 0 ? "noGold" : undefined),
    apply: ({ perLevel }, { run }) => {
      const amount = Math.max(perLevel * levelOf(run.xp), -run.gold);
      run.gold += amount;
      return { kind: "gold", amount };
    },
  },
  hp: {
    refusal: ({ percent }, run) => (run.hp + hpOf(run, percent) < 1 ? "tooWeak" : undefined),
    apply: ({ percent }, { run }) => {
      const amount = clamp(run.hp + hpOf(run, percent), 1, heroStats(run).maxHp) - run.hp;
      run.hp += amount;
      return { kind: "hp", amount };
    },
  },
  maxHp: {
    refusal: ({ amount }, run) =>
      amount < 0 && (run.hp + amount < 1 || heroStats(run).maxHp + amount < LEAST_MAX_HP)
        ? "tooWeak"
        : undefined,
    apply: ({ amount }, { run }) => changeMaxHp(run, amount),
  },
  mp: {
    refusal: ({ amount }, run) => (usableMp(run) + amount < 0 ? "noMp" : undefined),
    apply: ({ amount }, { run }) => {
      const before = usableMp(run);
      run.mp = clamp(before + amount, 0, heroStats(run).maxMp);
      return { kind: "mp", amount: run.mp - before };
    },
  },
  card: { apply: ({ id }, { run }) => swapCards(run, "card", [], [id]) },
  passive: {
    apply: ({ id }, occasion) => {
      const [loot] = usableLoot(occasion.run, [{ kind: "passive", id }]);
      if (loot.kind === "maxHp") return changeMaxHp(occasion.run, loot.amount);
      if (loot.kind !== "passive") return offerLoot(occasion, [loot]);
      grantPrize(occasion.run, loot);
      return { kind: "passive", id: loot.id };
    },
  },
  loot: { apply: ({ loot }, occasion) => offerLoot(occasion, usableLoot(occasion.run, loot)) },
  remove: {
    refusal: (_outcome, run) => shrinkRefusal(run, 1),
    apply: (_outcome, { run, picked }) => swapCards(run, "remove", picked, []),
  },
  upgrade: { apply: (_outcome, { run, picked }) => upgradeCards(run, "upgrade", picked) },
  copy: { apply: (_outcome, { run, picked }) => swapCards(run, "copy", [], [...picked]) },
  transform: {
    apply: (_outcome, { run, random, picked }) => {
      const [prize] = rollPrizes(run, random, [{ kind: "card", rarity: "uncommon" }]);
      return swapCards(run, "transform", picked, [(prize as { id: CardKey }).id]);
    },
  },
  stitch: {
    refusal: (_outcome, run) => shrinkRefusal(run, 1),
    apply: (_outcome, { run, picked }) =>
      swapCards(run, "stitch", picked, picked.length === 0 ? [] : [stitchedKey(picked[0], picked[1])]),
  },
  hone: {
    apply: ({ of, count }, { run, random }) => {
      const cards = cardsOfKind(run, of).filter((key) => upgradeOf(key) !== undefined);
      shuffle(random, cards);
      return upgradeCards(run, "hone", cards.slice(0, count));
    },
  },
  absolve: {
    refusal: (_outcome, run) => shrinkRefusal(run, cardsOfKind(run, "curse").length),
    apply: (_outcome, { run }) => swapCards(run, "absolve", cardsOfKind(run, "curse"), []),
  },
  spill: {
    refusal: (_outcome, run) => (run.bag.potions.length === 0 ? "noPotion" : undefined),
    apply: (_outcome, { run }) => ({ kind: "spill", id: run.bag.potions.shift() }),
  },
  corpses: {
    apply: ({ amount }, { run }) => {
      retinueOf(run).corpses += amount;
      return { kind: "corpses", amount };
    },
  },
  follower: {
    apply: ({ id }, { run }) => {
      retinueOf(run).minions.push(id);
      return { kind: "follower", id };
    },
  },
  woundBoss: {
    apply: ({ percent }, { run }) => {
      run.bossWoundPercent = (run.bossWoundPercent ?? 0) + percent;
      return { kind: "woundBoss", amount: percent };
    },
  },
  own: { apply: ({ id, amount }, { run }) => ({ kind: "own", id, amount: noteOwnEffect(run, id, amount) }) },
  battle: {
    apply: ({ battle }, { run }) => {
      (run.event as EventVisit).battle = battle;
      return { kind: "battle", id: battle };
    },
  },
};

function ruleOf(outcome: Outcome): OutcomeRule<Outcome> {
  return RULES[outcome.kind] as OutcomeRule<Outcome>;
}

export function applyOutcomes(outcomes: readonly Outcome[], occasion: Occasion): Change[] {
  return outcomes.map((outcome) => ruleOf(outcome).apply(outcome, occasion));
}

/** What an outcome that cannot be paid would cost. */
function priceOf(outcome: Outcome, run: RunState): Change {
  if (outcome.kind === "gold") return { kind: "gold", amount: outcome.perLevel * levelOf(run.xp) };
  if (outcome.kind === "hp") return { kind: "hp", amount: hpOf(run, outcome.percent) };
  return { kind: outcome.kind, amount: "amount" in outcome ? outcome.amount : undefined };
}

export interface Trial {
  after: RunState;
  changes: Change[];
  refusal?: Refusal;
}

/** Tries them in order on a copy of the run. */
export function tryOutcomes(outcomes: readonly Outcome[], occasion: Occasion): Trial {
  const trial: Trial = { after: copyOf(occasion.run), changes: [] };
  const onCopy = { ...occasion, run: trial.after };
  for (const outcome of outcomes) {
    const rule = ruleOf(outcome);
    const refusal = rule.refusal?.(outcome, trial.after);
    trial.refusal ??= refusal;
    trial.changes.push(refusal === undefined ? rule.apply(outcome, onCopy) : priceOf(outcome, trial.after));
  }
  return trial;
}

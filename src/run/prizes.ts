import { cardOf } from "../cards/cards";
import { POTIONS } from "../content/combat/potions";
import { PASSIVES } from "../content/passives";
import { BAG_LIMITS } from "../content/run/bag";
import type { OfferedRarity } from "../content/run/rewards";
import { PRICES_PER_LEVEL } from "../content/run/shops";
import type { Refusal } from "./commands";
import { isBagFull, wear } from "./equipment";
import { gearOf } from "./gear";
import { changeHero } from "./hero";
import { levelOf } from "./levels";
import { holdsTheMost } from "./passives";
import type { Prize, RunState } from "./state";

interface PrizeRules<Kind> {
  grant: (run: RunState, prize: Kind) => void;
  refusal?: (run: RunState, prize: Kind) => Refusal | undefined;
  /** For what a shop can sell. */
  price?: (prize: Kind, level: number) => number;
}

const PRIZE_RULES: { [Kind in Prize as Kind["kind"]]: PrizeRules<Kind> } = {
  gold: {
    grant: (run, { amount }) => {
      run.gold += amount;
    },
  },
  maxHp: {
    grant: (run, { amount }) =>
      changeHero(run, () => {
        run.bonusHp += amount;
      }),
  },
  card: {
    grant: (run, { id }) => run.deck.push(id),
    price: ({ id }, level) => level * PRICES_PER_LEVEL.card[cardOf(id).rarity as OfferedRarity],
  },
  gear: {
    grant: (run, { id }) => (run.worn[gearOf(id).slot] === undefined ? wear(run, id) : run.bag.gear.push(id)),
    refusal: (run, { id }) =>
      isBagFull(run) && run.worn[gearOf(id).slot] !== undefined ? "bagFull" : undefined,
    price: ({ id }) => gearOf(id).price,
  },
  potion: {
    grant: (run, { id }) => run.bag.potions.push(id),
    refusal: (run) => (run.bag.potions.length >= BAG_LIMITS.potions ? "potionsFull" : undefined),
    price: ({ id }, level) => level * PRICES_PER_LEVEL.potion[POTIONS[id].rarity],
  },
  passive: {
    grant: (run, { id }) => run.passives.push(id),
    refusal: (run, { id }) =>
      !holdsTheMost(run, id) ? undefined : PASSIVES[id].most === 1 ? "alreadyHeld" : "holdsTheMost",
    price: ({ id }, level) => level * PASSIVES[id].pricePerLevel,
  },
};

function rulesOf(prize: Prize): PrizeRules<Prize> {
  return PRIZE_RULES[prize.kind] as PrizeRules<Prize>;
}

/** Why the hero cannot receive it now. */
export function prizeRefusal(run: RunState, prize: Prize): Refusal | undefined {
  return rulesOf(prize).refusal?.(run, prize);
}

/** Gear is put on if its slot is empty, and goes to the bag if not. */
export function grantPrize(run: RunState, prize: Prize): void {
  rulesOf(prize).grant(run, prize);
}

/** The build refuses a shop that stocks something with no price. */
export function priceOfPrize(run: RunState, prize: Prize): number {
  return rulesOf(prize).price?.(prize, levelOf(run.xp)) as number;
}

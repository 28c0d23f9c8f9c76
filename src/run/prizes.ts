import { BAG_LIMITS } from "../content/run/bag";
import { isBagFull, wear } from "./equipment";
import { gearOf } from "./gear";
import { changeHero } from "./hero";
import type { Refusal } from "./commands";
import type { Prize, RunState } from "./state";

/** Why the hero cannot receive it now. */
export function prizeRefusal(run: RunState, prize: Prize): Refusal | undefined {
  switch (prize.kind) {
    case "gear":
      return isBagFull(run) && run.worn[gearOf(prize.id).slot] !== undefined ? "bagFull" : undefined;
    case "potion":
      return run.bag.potions.length >= BAG_LIMITS.potions ? "potionsFull" : undefined;
    case "charm":
      return run.bag.charms >= BAG_LIMITS.charms ? "holdsTheMost" : undefined;
    case "soulWard":
    case "undying":
      return run[prize.kind] ? "alreadyHeld" : undefined;
    default:
      return undefined;
  }
}

/** Gear is put on if its slot is empty, and goes to the bag if not. */
export function grantPrize(run: RunState, prize: Prize): void {
  switch (prize.kind) {
    case "gold":
      run.gold += prize.amount;
      break;
    case "maxHp":
      changeHero(run, () => {
        run.bonusHp += prize.amount;
      });
      break;
    case "card":
      run.deck.push(prize.id);
      break;
    case "gear":
      if (run.worn[gearOf(prize.id).slot] === undefined) wear(run, prize.id);
      else run.bag.gear.push(prize.id);
      break;
    case "potion":
      run.bag.potions.push(prize.id);
      break;
    case "charm":
      run.bag.charms += 1;
      break;
    default:
      run[prize.kind] = true;
  }
}

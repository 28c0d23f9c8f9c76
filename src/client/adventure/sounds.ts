import type { SoundId } from "../../content/sounds";
import type { RunView } from "../../run/view";

function belongings({ deck, bag, worn }: RunView): number {
  return deck.length + bag.gear.length + bag.potions.length + bag.passives.length + Object.keys(worn).length;
}

function wornOf({ worn }: RunView): string {
  return Object.values(worn).sort().join();
}

/** The sound of the change from one view on screen to the next. */
export function soundOfChange(before: RunView, now: RunView): SoundId | undefined {
  if (now.phase !== before.phase) {
    if (now.phase === "dead" || now.ending?.outcome === "death") return "death";
    if (now.ending?.outcome === "victory") return "win";
  }
  if (now.hero.level > before.hero.level) return "levelUp";
  const [gold, things] = [now.hero.gold - before.hero.gold, belongings(now) - belongings(before)];
  if (gold < 0 && things > 0) return "buy";
  if (gold > 0 && things < 0) return "sell";
  if (gold !== 0) return "coin";
  if (things > 0) return "prize";
  if (now.floor !== before.floor) return "step";
  if (wornOf(now) !== wornOf(before)) return "equip";
  if (now.hero.hp !== before.hero.hp) return now.hero.hp > before.hero.hp ? "heal" : "heroHurt";
  return now.deck.join() === before.deck.join() ? undefined : "refine";
}

import type { SoundId } from "../../content/sounds";
import type { RunView } from "../../run/view";

function belongings({ deck, bag, worn }: RunView): number {
  return deck.length + bag.gear.length + bag.potions.length + bag.passives.length + Object.keys(worn).length;
}

/** The sound of the change from one view on screen to the next. */
export function soundOfChange(before: RunView, now: RunView): SoundId | undefined {
  if (now.phase !== before.phase) {
    if (now.phase === "dead" || now.ending?.outcome === "death") return "death";
    if (now.ending?.outcome === "victory") return "win";
  }
  if (now.hero.level > before.hero.level) return "levelUp";
  if (now.hero.gold !== before.hero.gold) return "coin";
  return belongings(now) > belongings(before) || now.hero.hp > before.hero.hp ? "gain" : undefined;
}

// Words for what a run shows outside a fight: potions, gear triggers, passives and the cause of a death.
import { FOE_NAMES } from "../content/bestiary";
import { CARDS } from "../content/cards/index";
import { FOES } from "../content/combat/foes";
import { GEAR_TRIGGERS } from "../content/combat/gear-triggers";
import { POTIONS } from "../content/combat/potions";
import { STATUSES } from "../content/combat/statuses";
import { LINEAGES } from "../content/lineages";
import { PASSIVES } from "../content/passives";
import { OWN_HAND } from "../content/text/cards";
import { say, type Language, type Text } from "../core/text";
import { effectLines, type LiveNumbers } from "./card-text";
import { triggerText } from "./effect-text";
import { fightLines } from "./goods-text";
import type { Killer } from "./types";

export function potionText(id: string, language: Language, live?: LiveNumbers): string {
  return effectLines(POTIONS[id].effects, language, live).join(", ");
}

export function gearTriggerText(id: string, language: Language): string {
  return triggerText(GEAR_TRIGGERS[id], language);
}

export function passiveText(id: string, language: Language): string {
  const { text, inRuns } = PASSIVES[id];
  if (text === undefined) return fightLines(PASSIVES[id], language).join("\n");
  return say(text, language, { percent: inRuns?.at(0)?.percent ?? 100 });
}

export function killerName(killer: Killer): Text {
  return killer.foe === undefined ? OWN_HAND : FOE_NAMES[killer.foe];
}

export function attackName(killer: Killer): Text {
  const { foe, attack } = killer;
  const named =
    foe === undefined
      ? (CARDS[attack] ??
        POTIONS[attack] ??
        GEAR_TRIGGERS[attack] ??
        PASSIVES[attack] ??
        LINEAGES[attack]?.adventure.consort)
      : FOES[foe].moves[attack];
  return (named ?? STATUSES[attack])?.name ?? killerName(killer);
}

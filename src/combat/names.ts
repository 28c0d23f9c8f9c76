// Words for what a run shows outside a fight: potions, gear triggers and the cause of a death.
import { FOE_NAMES } from "../content/bestiary";
import { CARDS } from "../content/cards/index";
import { FOES } from "../content/combat/foes";
import { GEAR_TRIGGERS } from "../content/combat/gear-triggers";
import { POTIONS } from "../content/combat/potions";
import { STATUSES } from "../content/combat/statuses";
import { OWN_HAND } from "../content/text/cards";
import type { Language, Text } from "../core/text";
import { effectLines, type LiveNumbers } from "./card-text";
import { triggerText } from "./effect-text";
import type { Killer } from "./types";

export function potionText(id: string, language: Language, live?: LiveNumbers): string {
  return effectLines(POTIONS[id].effects, language, live).join(", ");
}

export function gearTriggerText(id: string, language: Language): string {
  return triggerText(GEAR_TRIGGERS[id], language);
}

export function killerName(killer: Killer): Text {
  return killer.foe === undefined ? OWN_HAND : FOE_NAMES[killer.foe];
}

export function attackName(killer: Killer): Text {
  const { foe, attack } = killer;
  const named =
    foe === undefined ? (CARDS[attack] ?? POTIONS[attack] ?? GEAR_TRIGGERS[attack]) : FOES[foe].moves[attack];
  return (named ?? STATUSES[attack])?.name ?? killerName(killer);
}

import { cardOf, idInKey, isCardKey, paidKey } from "../cards/cards";
import { restartPattern } from "../combat/foes";
import { visibleOptions } from "../combat/questions";
import { listenForAll } from "../combat/scene";
import type { CardKey } from "../cards/types";
import type { Fighter, FightState, OpenChoice } from "../combat/types";
import { ENCOUNTERS } from "../content/combat/encounters";
import { FOES } from "../content/combat/foes";
import { GEAR_TRIGGERS } from "../content/combat/gear-triggers";
import { MINION_ROLES } from "../content/combat/minion-roles";
import { POTIONS } from "../content/combat/potions";
import { STATUSES } from "../content/combat/statuses";
import { LINEAGES } from "../content/lineages";
import { PASSIVES } from "../content/passives";
import { idsOf, isIdIn } from "../core/records";

const PILES = ["hand", "draw", "discard", "exhausted", "powers"] as const;

export function idsStillIn(table: Readonly<Record<string, unknown>>, ids: readonly string[]): string[] {
  return ids.filter((id) => isIdIn(table, id));
}

/** A card whose upgrade was removed goes back to its plain form. */
export function cardsStillKnown(keys: readonly CardKey[]): CardKey[] {
  return keys.map((key) => (isCardKey(key) ? key : idInKey(key))).filter((key) => isCardKey(key));
}

function mendStatuses(fighter: Fighter): void {
  for (const id of idsOf(fighter.statuses)) if (!isIdIn(STATUSES, id)) delete fighter.statuses[id];
}

function canBeAnswered(fight: FightState, { use, id, step, kind, options, target }: OpenChoice): boolean {
  const used = use === "potion" ? POTIONS[id] : isCardKey(id) ? cardOf(id) : undefined;
  if (used?.effects[step]?.kind !== kind || (target ?? 0) >= fight.foes.length) return false;
  if (kind === "discover") return options.every((key) => isCardKey(key));
  return options.join(" ") === visibleOptions(fight, kind).join(" ");
}

/** A question that no longer fits is dropped, and its card discarded. */
function mendChoice(fight: FightState): void {
  const { choice } = fight;
  if (choice === undefined || canBeAnswered(fight, choice)) return;
  delete fight.choice;
  if (choice.use === "play") fight.discard.push(...cardsStillKnown([paidKey(choice.id)]));
}

/** Takes out what the content no longer has. False if the fight cannot go on without it. */
export function mendFight(fight: FightState): boolean {
  for (const pile of PILES) fight[pile] = cardsStillKnown(fight[pile]);
  fight.potions = idsStillIn(POTIONS, fight.potions);
  fight.triggers = idsStillIn(GEAR_TRIGGERS, fight.triggers);
  fight.passives = idsStillIn(PASSIVES, fight.passives);
  fight.fresh = idsStillIn(STATUSES, fight.fresh);
  fight.minions = fight.minions.filter(
    ({ id, turned }) => isIdIn(MINION_ROLES, id) && (turned === undefined || isIdIn(FOES, turned.foe)),
  );
  if (fight.buried !== undefined) fight.buried = cardsStillKnown(fight.buried);
  fight.graves = fight.graves?.filter((id) => isIdIn(MINION_ROLES, id));
  fight.grown = fight.grown?.filter(({ to }) => isCardKey(to));
  if (!isIdIn(FOES, fight.slain)) delete fight.slain;
  mendChoice(fight);
  for (const minion of fight.minions) {
    if (!isIdIn(LINEAGES, minion.consortOf)) delete minion.consortOf;
    if (!isCardKey(minion.card)) delete minion.card;
  }
  if (!isIdIn(FOES, fight.poisoner)) delete fight.poisoner;
  mendStatuses(fight.hero);
  if (!isIdIn(ENCOUNTERS, fight.encounter) || !fight.foes.every((foe) => isIdIn(FOES, foe.id))) return false;
  for (const foe of fight.foes) {
    mendStatuses(foe);
    if (!isIdIn(FOES[foe.id].moves, foe.intent)) restartPattern(fight, foe);
  }
  // A trigger that stays may fire at another moment now.
  listenForAll(fight);
  return fight.choice !== undefined || PILES.some((pile) => fight[pile].length > 0);
}

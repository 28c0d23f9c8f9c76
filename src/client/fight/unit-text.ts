// What the board says about a unit: its statuses, its intent and its tooltip.
import { effectLines } from "../../combat/card-text";
import { cardOf } from "../../cards/cards";
import { intendedMove } from "../../combat/foes";
import { minionForce } from "../../combat/legion";
import { gearTriggerText, passiveText } from "../../combat/names";
import { forecastOf, rangeText, type IntentPreview } from "../../combat/preview";
import { turnedMove } from "../../combat/turncoat";
import type { Fighter, FightView, Foe, Minion } from "../../combat/types";
import { ART } from "../../content/art";
import type { Art, ArtId } from "../../content/art";
import { FOE_NAMES, MINION_NAMES } from "../../content/bestiary";
import { GEAR_TRIGGERS } from "../../content/combat/gear-triggers";
import { STATUSES } from "../../content/combat/statuses";
import type { Effect, EffectKind } from "../../content/combat/types";
import { GOODS } from "../../content/goods/index";
import { LINEAGES } from "../../content/lineages";
import { PALETTE } from "../../content/palette";
import { PASSIVES } from "../../content/passives";
import { NO_RESULT } from "../../content/text/cards";
import { FIGHT_TEXT, GLOSSARY } from "../../content/text/fight";
import { idsOf } from "../../core/records";
import { isIdIn } from "../../core/records";
import { entry, minionEntries, statusEntry } from "../cards/glossary";
import { colored } from "../kit/colors";
import { foeArt } from "../kit/foe-look";
import { currentLanguage, tr } from "../kit/preferences";

export interface IntentSign {
  icon: Art;
  /** "9" or "4×2" for an attack, else empty. */
  value: string;
  extra?: Art;
}

const INTENT_ART: Partial<Record<EffectKind, ArtId>> = {
  damage: "sword",
  block: "shield",
  heal: "heal",
  smite: "skull",
  devour: "corpse",
  create: "cards",
  summon: "legion",
  usurp: "raise",
  sacrifice: "skull",
  corpses: "corpse",
  loseHp: "fire",
};

function intentArt(effect: Effect): Art {
  const harms = effect.kind === "status" && STATUSES[effect.id as string].harmful === true;
  return ART[INTENT_ART[effect.kind] ?? (harms ? "debuff" : "buff")];
}

export function intentSign(foe: Foe, { amounts }: IntentPreview): IntentSign {
  const { effects } = intendedMove(foe);
  const attack = effects.find((effect) => effect.kind === "damage");
  const main = attack ?? effects[0];
  const other = effects.find((effect) => effect !== main);
  const extra = other === undefined ? undefined : intentArt(other);
  if (attack === undefined)
    return { icon: main === undefined ? ART.buff : intentArt(main), value: "", extra };
  const hit = rangeText(amounts.get(attack) ?? { least: 0, most: 0 });
  return { icon: ART.sword, value: (attack.hits ?? 1) > 1 ? `${hit}×${attack.hits}` : hit, extra };
}

export function statusColor(status: string): string {
  if (status === "poison") return PALETTE.soul;
  return STATUSES[status].harmful === true ? PALETTE.blood : PALETTE.frost;
}

export function shownStatuses(fighter: Fighter): string[] {
  return idsOf(fighter.statuses).filter((id) => fighter.hp > 0 || id === "returning");
}

function statusEntries(fighter: Fighter): string[] {
  return idsOf(fighter.statuses).map((id) => statusEntry(id, fighter.statuses[id]));
}

function foeEntries(board: FightView, foe: Foe): string[] {
  const { name, effects } = intendedMove(foe);
  const { amounts, comes } = forecastOf(board).intents[board.foes.indexOf(foe)];
  const steps = effectLines(effects, currentLanguage(), { amounts });
  const fate = comes ? [] : [colored(tr(FIGHT_TEXT.neverActs), PALETTE.soul)];
  return [tr(FOE_NAMES[foe.id]), entry(tr(name), steps.join(", ")), ...fate, ...statusEntries(foe)];
}

function heroEntries({ hero, triggers, passives }: FightView): string[] {
  const defense = hero.defense > 0 ? [tr(GLOSSARY.defense, { n: hero.defense })] : [];
  const gear = triggers.map((id) =>
    entry(tr(GEAR_TRIGGERS[id].name), gearTriggerText(id, currentLanguage())),
  );
  const carried = [...new Set(passives)]
    .filter((id) => PASSIVES[id].inFights !== undefined && !isIdIn(GOODS, id))
    .map((id) => entry(tr(PASSIVES[id].name), passiveText(id, currentLanguage())));
  return [tr(FIGHT_TEXT.hero), ...defense, ...statusEntries(hero), ...gear, ...carried];
}

/** A consort has a name, and so has what a mortal card raised. */
function ownNames({ consortOf, card }: Minion): string[] {
  if (card !== undefined) return [entry(tr(cardOf(card).name), tr(GLOSSARY.mortal))];
  const consort = consortOf === undefined ? undefined : LINEAGES[consortOf].adventure.consort;
  return consort === undefined
    ? []
    : [entry(tr(consort.name), tr(GLOSSARY.consort, { n: consort.grief ?? 0 }))];
}

export function minionName({ id, turned }: Minion): string {
  return tr(turned === undefined ? MINION_NAMES[id] : FOE_NAMES[turned.foe]);
}

export function minionArt({ id, turned }: Minion): Art {
  return turned === undefined ? ART[id] : foeArt(turned.foe);
}

/** What its next attack deals; for a raised enemy, all the hits of its next move. */
export function minionPower(board: FightView, minion: Minion): number {
  if (minion.turned === undefined) return minionForce(board, minion);
  const attacks = turnedMove(board, minion).effects.filter(({ kind }) => kind === "damage");
  return attacks.reduce((sum, { amount, hits }) => sum + amount * (hits ?? 1), 0);
}

function turnedEntries(board: FightView, minion: Minion): string[] {
  const { name, effects } = turnedMove(board, minion);
  const steps = effects.length === 0 ? tr(NO_RESULT) : effectLines(effects, currentLanguage()).join(", ");
  return [
    colored(minionName(minion), PALETTE.gold),
    tr(GLOSSARY.turned, { hp: minion.hp }),
    entry(tr(name), steps),
  ];
}

/** Empty for a unit that has left the board. */
export function unitEntries(board: FightView, uid: number): string[] {
  if (uid === board.hero.uid) return heroEntries(board);
  const foe = board.foes.find((one) => one.uid === uid);
  if (foe !== undefined && foe.hp > 0) return foeEntries(board, foe);
  if (foe?.statuses.returning !== undefined)
    return [tr(FOE_NAMES[foe.id]), statusEntry("returning", foe.statuses.returning)];
  const minion = board.minions.find((one) => one.uid === uid);
  if (minion?.turned !== undefined) return turnedEntries(board, minion);
  if (minion === undefined) return [];
  return [...ownNames(minion), ...minionEntries(minion.id, minion.hp, minionForce(board, minion))];
}

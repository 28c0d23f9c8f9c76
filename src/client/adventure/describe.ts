// Gear, cards, potions and passives in words and pictures, the same wherever they are shown.
import { cardName } from "../../combat/card-text";
import { cardOf } from "../../cards/cards";
import { arenaTriggerText } from "../../combat/goods-text";
import { gearTriggerText, passiveText, potionText } from "../../combat/names";
import type { CardKey } from "../../cards/types";
import { ART } from "../../content/art";
import { GEAR_TRIGGERS } from "../../content/combat/gear-triggers";
import { POTIONS } from "../../content/combat/potions";
import { GEAR_IN_AMBUSHES } from "../../content/goods/gear";
import { GOODS } from "../../content/goods/index";
import { PALETTE } from "../../content/palette";
import { PASSIVES } from "../../content/passives";
import { GEAR, RARITIES } from "../../content/run/gear";
import type { AdventureStat } from "../../content/run/gear";
import { RARITY_COLORS, SLOT_ICONS } from "../../content/run/looks";
import { THING_TEXT } from "../../content/text/adventure";
import { CARD_KIND_NAMES } from "../../content/text/events";
import { SOURCE_NAMES } from "../../content/text/goods";
import { STAT_NAMES } from "../../content/text/run";
import { withThousands } from "../../core/text";
import { gearOf, nameOfGear, statsOfGear, triggerOf } from "../../run/gear";
import { devotionOf } from "../../run/lineages";
import type { Gear, GearId } from "../../run/gear";
import type { Worn } from "../../run/state";
import type { Comparison, OfferView, RunView } from "../../run/view";
import { cardLook } from "../cards/card-art";
import { CARD_RARITY_COLORS } from "../cards/card-face";
import { cardGlossary, entry } from "../cards/glossary";
import { ambushLine, goodColor, goodLines } from "../goods/good-words";
import { colored } from "../kit/colors";
import { currentLanguage, tr } from "../kit/preferences";
import type { Description } from "./page";

function signed(amount: number): string {
  return amount < 0 ? `${amount}` : `+${amount}`;
}

function difference(change: number | undefined, stat?: AdventureStat): string {
  if (change === undefined || change === 0) return "";
  const isBetter = stat === "summonCooldown" ? change < 0 : change > 0;
  return ` ${colored(`(${signed(change)})`, isBetter ? PALETTE.soul : PALETTE.blood)}`;
}

/** Without `gives`, the piece's own stats stand, with no hero in mind. */
function statLines(gear: Gear, comparison: Partial<Comparison> | undefined): string[] {
  const stats = statsOfGear(gear);
  const lines = [`${tr(THING_TEXT.power)} ${gear.power}${difference(comparison?.power)}`];
  for (const { stat } of GEAR[gear.slot].rates) {
    const change = difference(comparison?.stats?.[stat], stat);
    const own = stats[stat] ?? 0;
    const given = (comparison?.gives ?? stats)[stat] ?? 0;
    const capped =
      given === own ? "" : ` ${colored(tr(THING_TEXT.capped, { own: signed(own) }), PALETTE.muted)}`;
    if (own !== 0 || change !== "") lines.push(`${tr(STAT_NAMES[stat])} ${signed(given)}${change}${capped}`);
  }
  return lines;
}

export function describeGear(id: GearId, comparison?: Partial<Comparison>): Description {
  const gear = gearOf(id);
  const { slot, rarity, level } = gear;
  const lines = statLines(gear, comparison);
  const trigger = triggerOf(gear);
  if (trigger !== undefined)
    lines.push(entry(tr(GEAR_TRIGGERS[trigger].name), gearTriggerText(trigger, currentLanguage())));
  const inAmbushes = trigger === undefined ? undefined : GEAR_IN_AMBUSHES[trigger];
  if (inAmbushes !== undefined) lines.push(ambushLine(arenaTriggerText(inAmbushes, currentLanguage())));
  return {
    icon: ART[SLOT_ICONS[slot]],
    name: tr(nameOfGear(gear)),
    color: RARITY_COLORS[rarity],
    kind: tr(THING_TEXT.gearKind, { rarity: tr(RARITIES[rarity].name), slot: tr(GEAR[slot].name), level }),
    lines,
  };
}

/** A piece that is not worn, set against the one that is. */
export function compareGear(id: GearId, comparison: Comparison | undefined, worn: Worn): Description {
  const rival = worn[gearOf(id).slot];
  const description = describeGear(id, rival === undefined ? { gives: comparison?.gives } : comparison);
  if (rival === undefined) description.lines.push(colored(tr(THING_TEXT.emptySlot), PALETTE.soul));
  else if (rival === id) description.lines.push(colored(tr(THING_TEXT.sameAsWorn), PALETTE.muted));
  else
    description.lines.push(
      colored(tr(THING_TEXT.against, { name: tr(nameOfGear(gearOf(rival))) }), PALETTE.muted),
    );
  return description;
}

export function describeCard(key: CardKey): Description {
  const card = cardOf(key);
  const { art, badge } = cardLook(card);
  return {
    card: key,
    icon: ART[art],
    badge,
    name: cardName(key, currentLanguage()),
    color: CARD_RARITY_COLORS[card.rarity],
    lines: cardGlossary(key),
  };
}

export function describePotion(id: string): Description {
  const { name, rarity } = POTIONS[id];
  return {
    icon: ART.potion,
    name: tr(name),
    color: RARITY_COLORS[rarity],
    kind: tr(THING_TEXT.potionKind),
    lines: [potionText(id, currentLanguage())],
  };
}

export function describePassive(id: string): Description {
  const { name, icon } = PASSIVES[id];
  const source = GOODS[id]?.source;
  if (source !== undefined) {
    const kind = tr(SOURCE_NAMES[source]);
    return {
      icon: ART[icon],
      badge: GOODS[id].look.badge,
      name: tr(name),
      color: goodColor(id),
      kind,
      lines: goodLines(id, "run"),
    };
  }
  return {
    icon: ART[icon],
    name: tr(name),
    color: PALETTE.gold,
    kind: tr(THING_TEXT.wardKind),
    lines: [passiveText(id, currentLanguage())],
  };
}

export function goldText(amount: number): string {
  return tr(THING_TEXT.gold, { amount: withThousands(amount) });
}

/** Its build, and what taking it would do to a deck that keeps to another. */
function describeOfferedCard(key: CardKey, view: RunView): Description {
  const description = describeCard(key);
  const { build } = cardOf(key);
  if (build === undefined) return description;
  const kept = devotionOf(view) ?? build;
  const lines = [colored(tr(THING_TEXT.build, { build: tr(CARD_KIND_NAMES[build]) }), PALETTE.soul)];
  if (kept !== build)
    lines.push(colored(tr(THING_TEXT.strays, { build: tr(CARD_KIND_NAMES[kept]) }), PALETTE.blood));
  return { ...description, lines: [...lines, ...description.lines] };
}

export function describeOffer({ prize, comparison }: OfferView, view: RunView): Description {
  switch (prize.kind) {
    case "gear":
      return compareGear(prize.id, comparison, view.worn);
    case "card":
      return describeOfferedCard(prize.id, view);
    case "potion":
      return describePotion(prize.id);
    case "gold":
      return {
        icon: ART.gold,
        name: goldText(prize.amount),
        color: PALETTE.gold,
        lines: [tr(THING_TEXT.goldUse)],
      };
    case "maxHp": {
      const name = tr(THING_TEXT.maxHp, { amount: prize.amount });
      return { icon: ART.heart, name, color: PALETTE.blood, lines: [tr(THING_TEXT.wholeRun)] };
    }
    case "passive":
      return describePassive(prize.id);
  }
}

/** The piece on offer, if wearing it would take the place of another. */
export function rivalGear({ prize }: OfferView, worn: Worn): GearId | undefined {
  return prize.kind === "gear" && worn[gearOf(prize.id).slot] !== undefined ? prize.id : undefined;
}

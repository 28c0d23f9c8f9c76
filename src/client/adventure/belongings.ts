// What is in each cell of the gear page, and what can be done with it.
import { ART } from "../../content/art";
import type { Art } from "../../content/art";
import { GOODS } from "../../content/goods/index";
import { PALETTE } from "../../content/palette";
import { PASSIVES } from "../../content/passives";
import { BAG_LIMITS, WARDS } from "../../content/run/bag";
import { GEAR, SLOTS } from "../../content/run/gear";
import { SLOT_ICONS } from "../../content/run/looks";
import { GEAR_TEXT, THING_TEXT } from "../../content/text/adventure";
import { idsOf, isIdIn } from "../../core/records";
import { withThousands } from "../../core/text";
import type { Command, Refusal } from "../../run/commands";
import { gearOf, salePriceOf } from "../../run/gear";
import type { GearId } from "../../run/gear";
import { countHeld } from "../../run/passives";
import type { Comparison, RunView } from "../../run/view";
import { tr } from "../kit/preferences";
import { backAction, commandAction, plain, refusalText } from "./actions";
import { compareGear, describeGear, describePassive, describePotion } from "./describe";
import type { Action, Description, PageHost, InfoPanel } from "./page";

export interface Cell {
  panel: InfoPanel;
  label: string;
  isEmpty?: boolean;
  comparison?: Comparison;
}

function emptyCell(icon: Art, label: string): Cell {
  const lines = [tr(GEAR_TEXT.nothingHere)];
  return {
    panel: { icon, name: tr(GEAR_TEXT.empty), color: PALETTE.muted, kind: label, lines, actions: [] },
    label,
    isEmpty: true,
  };
}

function paddedTo(cells: Cell[], count: number, empty: Cell): Cell[] {
  while (cells.length < count) cells.push(empty);
  return cells;
}

function lockOf({ bag }: RunView): Refusal | undefined {
  return bag.locked ? "gearLocked" : undefined;
}

function discardAction(host: PageHost, view: RunView, thing: Description, command: Command): Action {
  const label = tr(GEAR_TEXT.discard);
  const discard: Action = { ...commandAction(host, label, command), tone: "danger" };
  const dialog = {
    heading: tr(GEAR_TEXT.discardTitle),
    panels: [{ ...thing, actions: [discard, backAction(host)] }],
  };
  return { label, refusal: refusalText(lockOf(view)), run: () => host.ask(dialog) };
}

function sellAction(host: PageHost, gear: GearId, worn: boolean): Action {
  const label = tr(GEAR_TEXT.sell, { price: withThousands(salePriceOf(gearOf(gear))) });
  return plain(commandAction(host, label, { kind: "sell", gear, worn }));
}

export function wornCells(host: PageHost, view: RunView): Cell[] {
  return SLOTS.map((slot): Cell => {
    const gear = view.worn[slot];
    if (gear === undefined) return emptyCell(ART[SLOT_ICONS[slot]], tr(GEAR[slot].name));
    const actions = [
      plain(commandAction(host, tr(GEAR_TEXT.unequip), { kind: "unequip", gear }, lockOf(view))),
    ];
    if (view.phase === "shop") actions.push(sellAction(host, gear, true));
    return {
      panel: { ...describeGear(gear, { gives: view.wornGives[slot] }), actions },
      label: `Lv.${gearOf(gear).level}`,
    };
  });
}

export function bagCells(host: PageHost, view: RunView): Cell[] {
  const cells = view.bag.gear.map(({ id: gear, comparison }): Cell => {
    const thing = compareGear(gear, comparison, view.worn);
    const actions = [
      commandAction(host, tr(GEAR_TEXT.equip), { kind: "equip", gear }, lockOf(view)),
      view.phase === "shop"
        ? sellAction(host, gear, false)
        : discardAction(host, view, thing, { kind: "discardGear", gear }),
    ];
    return { panel: { ...thing, actions }, label: `Lv.${gearOf(gear).level}`, comparison };
  });
  return paddedTo(cells, BAG_LIMITS.gear, emptyCell(ART.bag, ""));
}

function passiveCell(id: string, { bag }: RunView): Cell {
  const count = countHeld(bag.passives, id);
  const passive = describePassive(id);
  if (count === 0) passive.kind = tr(GEAR_TEXT.notHeld);
  return { panel: { ...passive, actions: [] }, label: `${count}/${PASSIVES[id].most}`, isEmpty: count === 0 };
}

export function supplyCells(host: PageHost, view: RunView): Cell[] {
  const label = tr(THING_TEXT.potion);
  const potions = view.bag.potions.map((potion): Cell => {
    const thing = describePotion(potion);
    return {
      panel: { ...thing, actions: [discardAction(host, view, thing, { kind: "discardPotion", potion })] },
      label,
    };
  });
  const wards = idsOf<string>(WARDS).filter((id) => view.mode !== "hardcore" || PASSIVES[id].inHardcore);
  const passives = [...new Set([...wards, ...view.bag.passives.filter((id) => !isIdIn(GOODS, id))])];
  return [
    ...paddedTo(potions, BAG_LIMITS.potions, emptyCell(ART.potion, label)),
    ...passives.map((id) => passiveCell(id, view)),
  ];
}

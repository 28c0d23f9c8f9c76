// What is in each cell of the gear page, and what can be done with it.
import { ART } from "../../content/art";
import type { Art } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { BAG_LIMITS, WARDS } from "../../content/run/bag";
import type { WardId } from "../../content/run/bag";
import { GEAR, SLOTS } from "../../content/run/gear";
import { SLOT_ICONS } from "../../content/run/looks";
import { GEAR_TEXT, THING_TEXT } from "../../content/text/adventure";
import { idsOf } from "../../core/records";
import { withThousands } from "../../core/text";
import type { Command, Refusal } from "../../run/commands";
import { gearOf, salePriceOf } from "../../run/gear";
import type { GearId } from "../../run/gear";
import type { Comparison, RunView } from "../../run/view";
import { tr } from "../kit/preferences";
import { backAction, commandAction, plain, refusalText } from "./actions";
import { compareGear, describeGear, describePotion, describeWard } from "./describe";
import type { Action, Description, Desk, Sheet } from "./desk";

export interface Cell {
  sheet: Sheet;
  label: string;
  isEmpty?: boolean;
  comparison?: Comparison;
}

function emptyCell(icon: Art, label: string): Cell {
  const lines = [tr(GEAR_TEXT.nothingHere)];
  return {
    sheet: { icon, name: tr(GEAR_TEXT.empty), color: PALETTE.muted, kind: label, lines, actions: [] },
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

function discardAction(desk: Desk, view: RunView, thing: Description, command: Command): Action {
  const label = tr(GEAR_TEXT.discard);
  const discard: Action = { ...commandAction(desk, label, command), tone: "danger" };
  const dialog = {
    heading: tr(GEAR_TEXT.discardTitle),
    sheets: [{ ...thing, actions: [discard, backAction(desk)] }],
  };
  return { label, refusal: refusalText(lockOf(view)), run: () => desk.ask(dialog) };
}

function sellAction(desk: Desk, gear: GearId): Action {
  const label = tr(GEAR_TEXT.sell, { price: withThousands(salePriceOf(gearOf(gear))) });
  return plain(commandAction(desk, label, { kind: "sell", gear }));
}

export function wornCells(desk: Desk, view: RunView): Cell[] {
  return SLOTS.map((slot): Cell => {
    const gear = view.worn[slot];
    if (gear === undefined) return emptyCell(ART[SLOT_ICONS[slot]], tr(GEAR[slot].name));
    const actions = [
      plain(commandAction(desk, tr(GEAR_TEXT.unequip), { kind: "unequip", gear }, lockOf(view))),
    ];
    if (view.phase === "shop") actions.push(sellAction(desk, gear));
    return { sheet: { ...describeGear(gear), actions }, label: `Lv.${gearOf(gear).level}` };
  });
}

export function bagCells(desk: Desk, view: RunView): Cell[] {
  const cells = view.bag.gear.map(({ id: gear, comparison }): Cell => {
    const thing = compareGear(gear, comparison, view.worn);
    const actions = [
      commandAction(desk, tr(GEAR_TEXT.equip), { kind: "equip", gear }, lockOf(view)),
      view.phase === "shop"
        ? sellAction(desk, gear)
        : discardAction(desk, view, thing, { kind: "discardGear", gear }),
    ];
    return { sheet: { ...thing, actions }, label: `Lv.${gearOf(gear).level}`, comparison };
  });
  return paddedTo(cells, BAG_LIMITS.gear, emptyCell(ART.bag, ""));
}

function wardCell(id: WardId, { hero, bag }: RunView): Cell {
  const count = id === "charm" ? bag.charms : hero[id] ? 1 : 0;
  const ward = describeWard(id);
  if (count === 0) ward.kind = tr(GEAR_TEXT.notHeld);
  const label = `${count}/${id === "charm" ? BAG_LIMITS.charms : 1}`;
  return { sheet: { ...ward, actions: [] }, label, isEmpty: count === 0 };
}

export function supplyCells(desk: Desk, view: RunView): Cell[] {
  const label = tr(THING_TEXT.potion);
  const potions = view.bag.potions.map((potion): Cell => {
    const thing = describePotion(potion);
    return {
      sheet: { ...thing, actions: [discardAction(desk, view, thing, { kind: "discardPotion", potion })] },
      label,
    };
  });
  const wards = idsOf(WARDS).filter((id) => view.mode !== "hardcore" || WARDS[id].inHardcore);
  return [
    ...paddedTo(potions, BAG_LIMITS.potions, emptyCell(ART.potion, label)),
    ...wards.map((id) => wardCell(id, view)),
  ];
}

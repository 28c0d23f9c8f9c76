import { PALETTE } from "../../content/palette";
import { BAG_LIMITS } from "../../content/run/bag";
import type { AdventureStat } from "../../content/run/gear";
import { GEAR_TEXT, MENU_TEXT } from "../../content/text/adventure";
import { RUN_REFUSALS, STAT_NAMES } from "../../content/text/run";
import type { RunView } from "../../run/view";
import { centredOffset, Rows } from "../kit/controls";
import { tr } from "../kit/preferences";
import type { Widget } from "../kit/widget";
import { ActionButtons } from "./actions";
import { bagCells, supplyCells, wornCells } from "./belongings";
import type { Cell } from "./belongings";
import type { Desk, Page } from "./desk";
import { drawHeadings, fit } from "./labels";
import { SheetView } from "./sheets";
import { drawTile } from "./tiles";

const SHELVES = ["Worn", "Bag", "Supplies"];
const GRID = { columns: 7, width: 141, height: 138 };
const STAT_HEIGHT = 50;
const STATS: readonly AdventureStat[] = [
  "maxHp",
  "maxMp",
  "strength",
  "dexterity",
  "defense",
  "summonSlots",
  "corpseCapacity",
  "moveSpeed",
  "summonCooldown",
];

function captionOf({ bag, mode }: RunView): string {
  if (bag.locked) return tr(RUN_REFUSALS.gearLocked);
  return tr(mode === "hardcore" ? GEAR_TEXT.hardcoreCaption : GEAR_TEXT.caption);
}

/** The hero's stats, worn gear and bag. In a shop it is also where gear is sold. */
export class GearPage implements Page {
  private readonly shelves: Rows[];
  private readonly stats: Rows;
  private readonly detail: SheetView;
  private readonly footer: ActionButtons;
  private picked = { shelf: 0, index: 0 };
  private view?: RunView;

  constructor(
    private readonly root: Widget,
    private readonly desk: Desk,
  ) {
    this.shelves = SHELVES.map(
      (name, shelf) =>
        new Rows(root.child(`${name}/Cell`), (cell, index) => cell.onClick(() => this.pick(shelf, index))),
    );
    this.stats = new Rows(root.child("Stats/Rows/Row"));
    this.detail = new SheetView(root.child("Detail"));
    this.footer = new ActionButtons(root.child("Footer"));
  }

  reset(): void {
    this.picked = { shelf: 0, index: 0 };
  }

  draw(view: RunView): void {
    const { root, desk, picked } = this;
    const cells = [wornCells(desk, view), bagCells(desk, view), supplyCells(desk, view)];
    this.view = view;
    drawHeadings(root, tr(GEAR_TEXT.heading), captionOf(view));
    root.child("Worn/Title").text(tr(GEAR_TEXT.worn));
    root.child("Bag/Title").text(tr(GEAR_TEXT.bag, { count: view.bag.gear.length, most: BAG_LIMITS.gear }));
    root.child("Supplies/Title").text(tr(GEAR_TEXT.supplies));
    cells.forEach((row, shelf) => this.drawShelf(shelf, row));
    this.stats.draw(STATS, (row, stat, index) => {
      row.move(0, -centredOffset(index, STATS.length, STAT_HEIGHT));
      row.child("Name").text(tr(STAT_NAMES[stat]));
      row.child("Value").text(`${view.hero.stats[stat]}`);
    });
    this.detail.draw(cells[picked.shelf][picked.index].sheet);
    this.footer.drawRow([{ label: tr(MENU_TEXT.back), tone: "primary", run: () => desk.toggle("gear") }]);
  }

  private pick(shelf: number, index: number): void {
    this.picked = { shelf, index };
    this.draw(this.view as RunView);
  }

  private drawShelf(shelf: number, cells: readonly Cell[]): void {
    const { columns, width, height } = GRID;
    this.shelves[shelf].draw(cells, (tile, { sheet, label, isEmpty, comparison }, index) => {
      const isPicked = this.picked.shelf === shelf && this.picked.index === index;
      tile.move(centredOffset(index % columns, columns, width), -Math.floor(index / columns) * height);
      drawTile(tile, isEmpty === true ? { ...sheet, color: PALETTE.line } : sheet, isPicked, comparison);
      tile.child("Icon").tint(PALETTE.white, isEmpty === true ? 0.18 : 1);
      fit(tile.child("Name"), label, 24).textColor(isEmpty === true ? PALETTE.muted : sheet.color);
    });
  }
}

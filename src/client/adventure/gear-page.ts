import { PALETTE } from "../../content/palette";
import { BAG_LIMITS } from "../../content/run/bag";
import type { AdventureStat } from "../../content/run/gear";
import { GEAR_TEXT, MENU_TEXT } from "../../content/text/adventure";
import { RUN_REFUSALS, STAT_NAMES } from "../../content/text/run";
import type { RunView } from "../../run/view";
import { addButton } from "../input/targets";
import { centredOffset, Rows } from "../kit/controls";
import { tr } from "../kit/preferences";
import { heroArt } from "../kit/hero-look";
import type { Ui } from "../kit/ui";
import { ActionButtons } from "./actions";
import { bagCells, supplyCells, wornCells } from "./belongings";
import type { Cell } from "./belongings";
import type { PageHost, Page } from "./page";
import { drawHeadings, fit } from "./labels";
import { PanelView } from "./panels";
import { drawTile } from "./tiles";
import { undoActions } from "./undo-sale";

type GearUi = Ui["Adventure"]["Gear"];

const SHELVES = ["Worn", "Bag", "Supplies"] as const;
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
  private readonly shelves: Rows<GearUi["Bag"]["Cell"]>[];
  private readonly stats: Rows<GearUi["Stats"]["Rows"]["Row"]>;
  private readonly detail: PanelView;
  private readonly footer: ActionButtons;
  private picked = { shelf: 0, index: 0 };
  private view?: RunView;

  constructor(
    private readonly root: GearUi,
    private readonly host: PageHost,
  ) {
    this.shelves = SHELVES.map(
      (name, shelf) =>
        new Rows(root[name].Cell, (cell, index) => addButton(cell, undefined, () => this.pick(shelf, index))),
    );
    this.stats = new Rows(root.Stats.Rows.Row);
    this.detail = new PanelView(root.Detail);
    this.footer = new ActionButtons(root.Footer);
  }

  reset(): void {
    this.picked = { shelf: 0, index: 0 };
  }

  draw(view: RunView): void {
    const { root, host, picked } = this;
    const cells = [wornCells(host, view), bagCells(host, view), supplyCells(host, view)];
    this.view = view;
    drawHeadings(root, tr(GEAR_TEXT.heading), captionOf(view));
    root.Stats.Hero.image(heroArt(view.lineage));
    root.Worn.Title.text(tr(GEAR_TEXT.worn));
    root.Bag.Title.text(tr(GEAR_TEXT.bag, { count: view.bag.gear.length, most: BAG_LIMITS.gear }));
    root.Supplies.Title.text(tr(GEAR_TEXT.supplies));
    cells.forEach((row, shelf) => this.drawShelf(shelf, row));
    this.stats.draw(STATS, (row, stat, index) => {
      row.move(0, -centredOffset(index, STATS.length, STAT_HEIGHT));
      row.Name.text(tr(STAT_NAMES[stat]));
      row.Value.text(`${view.hero.stats[stat]}`);
    });
    this.detail.draw(cells[picked.shelf][picked.index].panel);
    this.footer.drawRow([
      ...undoActions(host, view.phase === "shop" ? view.shop!.sales : []),
      { label: tr(MENU_TEXT.back), key: "back", tone: "primary", run: () => host.toggle("gear") },
    ]);
  }

  private pick(shelf: number, index: number): void {
    this.picked = { shelf, index };
    this.draw(this.view as RunView);
  }

  private drawShelf(shelf: number, cells: readonly Cell[]): void {
    const { columns, width, height } = GRID;
    this.shelves[shelf].draw(cells, (tile, { panel, label, isEmpty, comparison }, index) => {
      const isPicked = this.picked.shelf === shelf && this.picked.index === index;
      tile.move(centredOffset(index % columns, columns, width), -Math.floor(index / columns) * height);
      drawTile(tile, isEmpty === true ? { ...panel, color: PALETTE.line } : panel, isPicked, comparison);
      tile.Icon.tint(PALETTE.white, isEmpty === true ? 0.18 : 1);
      fit(tile.Name, label, 24).textColor(isEmpty === true ? PALETTE.muted : panel.color);
    });
  }
}

import type { Minion } from "../../arena/actors";
import { capstonesHeld } from "../../arena/hero/offers";
import { canDismiss, refundOf } from "../../arena/legion/dismiss";
import { formationFigures } from "../../arena/legion/formations";
import { isThrall, mightOfNumbers } from "../../arena/legion/legion";
import { attackOf } from "../../arena/legion/minion-attacks";
import type { Arena } from "../../arena/state";
import { FORMATIONS } from "../../content/arena/formations";
import { UPGRADES } from "../../content/arena/upgrades";
import { WEAPONS } from "../../content/arena/weapons";
import { ART } from "../../content/art";
import { MINION_NAMES } from "../../content/bestiary";
import { PALETTE } from "../../content/palette";
import { ARENA_TEXT } from "../../content/text/arena";
import { STAT_NAMES } from "../../content/text/run";
import type { HeroStat } from "../../core/stats";
import { addLayer } from "../input/layers";
import { addButton, addTarget } from "../input/targets";
import { Rows, setBar, setButton } from "../kit/controls";
import { dismissNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";

type Legion = Ui["ArenaMenus"]["Legion"];
type Row = Legion["Panel"]["Minions"]["Minion"];

const COLUMNS = 3;
const MOST_ROWS = 15;
const CELL = { width: 400, height: 112 };
const STATS: HeroStat[] = [
  "maxHp",
  "moveSpeed",
  "summonSlots",
  "corpseCapacity",
  "summonCooldown",
  "defense",
];

function statFigure(stat: HeroStat, value: number): string {
  const rounded = Math.round(value * 10) / 10;
  return stat === "summonCooldown" ? tr(ARENA_TEXT.seconds, { seconds: rounded }) : `${rounded}`;
}

/** A large minion fills two slots, and then the two counts are told apart. */
export function legionSize({ minions: { count }, legion, stats }: Arena): string {
  const used = legion.slotsUsed;
  return tr(used === count ? ARENA_TEXT.minions : ARENA_TEXT.minionsInSlots, {
    count,
    used,
    most: stats.summonSlots,
  });
}

function drawMinion(row: Row, minion: Minion, place: number, arena: Arena): void {
  const figures = {
    hp: Math.min(Math.ceil(minion.hp), Math.round(minion.maxHp)),
    maxHp: Math.round(minion.maxHp),
    attack: Math.round(attackOf(arena, minion)),
  };
  row.move((place % COLUMNS) * CELL.width, -Math.floor(place / COLUMNS) * CELL.height);
  row.Portrait.image(ART[minion.id]);
  row.Name.text(tr(minion === arena.legion.consort ? arena.lineage.consort!.name : MINION_NAMES[minion.id]));
  row.Figures.text(tr(ARENA_TEXT.minionFigures, figures));
  setBar(row.Hp, minion.hp / minion.maxHp);
}

/** Every minion, the hero's stats and the formation. The run waits while it is open, and a minion can be dismissed. */
export class LegionList {
  private readonly rows: Rows<Row>;
  private isShown = false;
  private arena!: Arena;
  private listed: Minion[] = [];
  private chosen?: Minion;

  constructor(
    private readonly root: Legion,
    dismiss: (slot: number) => void,
  ) {
    this.rows = new Rows(root.Panel.Minions.Minion, (row, place) =>
      addTarget(row, { press: () => this.choose(this.listed[place]) }),
    );
    const close = (): void => this.close();
    addLayer({ root, kind: "menu", keys: { back: close, legion: close } });
    addButton(root.Panel.Close, "back", close);
    addButton(root.Panel.Dismiss, "leave", () => this.chosen !== undefined && dismiss(this.chosen.slot));
  }

  isOpen(): boolean {
    return this.isShown;
  }

  open(arena: Arena): void {
    this.isShown = true;
    this.arena = arena;
    this.root.show(true);
    this.refresh();
    dismissNotice();
  }

  /** After a step, which can only be a dismissal. */
  refresh(): void {
    if (this.isShown) this.choose(undefined);
  }

  close(): void {
    this.isShown = false;
    this.root.show(false);
  }

  private choose(minion: Minion | undefined): void {
    this.chosen = minion !== undefined && canDismiss(minion) ? minion : undefined;
    this.draw(this.root.Panel, this.arena);
  }

  private draw(panel: Legion["Panel"], arena: Arena): void {
    const { legion, stats } = arena;
    const formation = FORMATIONS[legion.formation];
    const { chosen } = this;
    const minions = arena.minions.items.slice(0, arena.minions.count);
    const thralls = minions.filter((minion) => isThrall(minion)).length;
    this.listed = minions
      .filter((minion) => !isThrall(minion))
      .sort((a, b) => (a.id === b.id ? a.serial - b.serial : b.stats.order - a.stats.order))
      .slice(0, MOST_ROWS);
    const heading = [tr(ARENA_TEXT.legion), legionSize(arena)];
    const percent = Math.round(100 * mightOfNumbers(arena));
    if (thralls > 0) heading.push(tr(ARENA_TEXT.thralls, { count: thralls }));
    if (percent > 0) heading.push(tr(ARENA_TEXT.numbers, { percent }));
    panel.Heading.text(heading.join(" · "));
    panel.Empty.text(minions.length === 0 ? tr(ARENA_TEXT.noMinions) : "");
    this.rows.draw(this.listed, (row, minion, place) => {
      drawMinion(row, minion, place, arena);
      row.tint(minion === chosen ? PALETTE.blood : PALETTE.line).Chosen.show(minion === chosen);
    });
    const dismissal =
      chosen === undefined
        ? tr(ARENA_TEXT.chooseToDismiss)
        : tr(ARENA_TEXT.dismiss, { count: refundOf(arena, chosen) });
    setButton(
      panel.Dismiss.show(minions.some((minion) => canDismiss(minion))),
      dismissal,
      chosen !== undefined,
    );
    panel.Capstones.text(
      capstonesHeld(arena.growth.ranks)
        .map((id) => `★ ${tr(UPGRADES[id].name)}`)
        .join("\n"),
    );
    panel.Weapon.text(tr(WEAPONS[arena.setup.weapon].name));
    panel.StatNames.text(STATS.map((stat) => tr(STAT_NAMES[stat])).join("\n"));
    panel.StatValues.text(STATS.map((stat) => statFigure(stat, stats[stat])).join("\n"));
    panel.Formation.text(tr(formation.name));
    panel.Effect.text(tr(formation.text, formationFigures(legion.formation)));
    setButton(panel.Close, tr(ARENA_TEXT.resume));
  }
}

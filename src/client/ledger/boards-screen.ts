import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { ARENA_TEXT } from "../../content/text/arena";
import { BOARD_TEXT, LEDGER_TEXT, TONIGHT_TEXT } from "../../content/text/ledger";
import { START_TEXT } from "../../content/text/start";
import { withThousands } from "../../core/text";
import type { BoardId, Score } from "../../profile/ledger/scores";
import type { BoardRow, BoardView } from "../../protocol/ledger-views";
import { fit } from "../adventure/labels";
import { addLayer } from "../input/layers";
import { addButton } from "../input/targets";
import { setBackdrop } from "../kit/backdrop";
import { Rows, setButton } from "../kit/controls";
import { tr } from "../kit/preferences";
import { ui } from "../kit/ui";
import type { Ui } from "../kit/ui";
import { subscribe } from "../link/inbox";
import { request } from "../link/requests";
import { goTo } from "../route";
import type { Screen } from "../screen";
import { Tabs } from "./tabs";

type Standing = Ui["Ledger"]["Boards"]["Panel"]["Own"];

const IN_ORDER: BoardId[] = ["dailySurvival", "dailyAdventure", "endless", "survivalToll", "adventureToll"];
const ROW_PITCH = 64;
/** The server answers from its cache, so asking costs storage nothing more. */
const ASK_EVERY_SECONDS = 20;

let opened: BoardId = IN_ORDER[0];

export function openBoard(board: BoardId): void {
  opened = board;
  goTo("boards");
}

function scoreText({ main, tieBreak }: Score): string {
  if (opened === "survivalToll" || opened === "adventureToll") return tr(START_TEXT.toll, { level: main });
  if (opened !== "dailyAdventure")
    return `${tr(LEDGER_TEXT.wave, { n: main })} · ${tr(LEDGER_TEXT.kills, { n: withThousands(tieBreak) })}`;
  const floors = tr(LEDGER_TEXT.floors, { n: main });
  return tieBreak === 0 ? floors : `${floors} · HP ${tieBreak}`;
}

function drawStanding(row: Standing, standing: BoardRow, depth: number): void {
  const { place, name, isOwn } = standing;
  const unknown = depth === 0 ? "?" : tr(BOARD_TEXT.below, { depth });
  row.tint(isOwn === true ? PALETTE.moss : PALETTE.raised);
  fit(row.Place, place === undefined ? unknown : `${place}`, 30).textColor(
    place === 1 ? PALETTE.gold : PALETTE.bone,
  );
  row.Name.text(name);
  fit(row.Score, scoreText(standing), 28);
}

/** The best ten of each board, and the player's own place. */
export class BoardsScreen implements Screen {
  private readonly root = ui("Ledger").Boards;
  private readonly tabs: Tabs;
  private readonly rows = new Rows(this.root.Panel.Standings.Standing);
  private view?: BoardView;
  private askIn = 0;

  constructor() {
    const { root } = this;
    addLayer({ root, kind: "menu" });
    this.tabs = new Tabs(root.Tabs, (place) => this.open(IN_ORDER[place]));
    addButton(root.Back, "back", () => goTo("title"));
    addButton(root.Tonight, "tonight", () => goTo("tonight"));
    subscribe("board", (view) => {
      if (view?.board !== opened || !root.isVisible()) return;
      this.view = view;
      this.draw();
    });
  }

  show(): void {
    const { root } = this;
    setBackdrop(ART.act2);
    ui("Ledger").show(true);
    root.show(true).Heading.text(tr(BOARD_TEXT.heading));
    setButton(root.Back, tr(ARENA_TEXT.toTitle));
    setButton(root.Tonight, tr(TONIGHT_TEXT.heading));
    this.open(opened);
  }

  hide(): void {
    this.root.show(false);
    ui("Ledger").show(false);
  }

  update(delta: number): void {
    this.askIn -= delta;
    if (this.askIn <= 0) this.ask();
  }

  private open(board: BoardId): void {
    opened = board;
    this.view = undefined;
    this.ask();
    this.draw();
  }

  private ask(): void {
    this.askIn = Infinity;
    request("showBoard", { board: opened }, () => {
      this.askIn = ASK_EVERY_SECONDS;
    });
  }

  private draw(): void {
    const { root, view } = this;
    const { Panel: panel } = root;
    const state = view?.state ?? "loading";
    const top = view?.top ?? [];
    this.tabs.draw(
      IN_ORDER.map((board) => tr(BOARD_TEXT[board])),
      IN_ORDER.indexOf(opened),
    );
    fit(root.Caption, tr(BOARD_TEXT[state]), 28).textColor(state === "stale" ? PALETTE.gold : PALETTE.bone);
    this.rows.draw(top, (row, standing, place) => drawStanding(row.move(0, -place * ROW_PITCH), standing, 0));
    panel.Empty.text(state === "fresh" && top.length === 0 ? tr(BOARD_TEXT.nobody) : "");
    panel.Own.show(view?.own !== undefined);
    if (view?.own !== undefined) drawStanding(panel.Own, view.own, view.depth);
    panel.Unplaced.text(view !== undefined && view.own === undefined ? tr(BOARD_TEXT.unplaced) : "");
  }
}

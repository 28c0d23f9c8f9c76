import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { ARENA_TEXT } from "../../content/text/arena";
import { BROWSER_TEXT } from "../../content/text/fight";
import { LEDGER_TEXT } from "../../content/text/ledger";
import { withThousands } from "../../core/text";
import { fit } from "../adventure/labels";
import { CardFace } from "../cards/card-face";
import { addLayer } from "../input/layers";
import { addButton, addTarget } from "../input/targets";
import { setBackdrop } from "../kit/backdrop";
import { centredOffset, Rows, setButton } from "../kit/controls";
import { tr } from "../kit/preferences";
import { ui } from "../kit/ui";
import type { Ui } from "../kit/ui";
import type { Widget } from "../kit/widget";
import { latest, subscribe } from "../link/inbox";
import { request } from "../link/requests";
import { goTo } from "../route";
import type { Screen } from "../screen";
import { BEST_CHAPTER } from "./best-chapter";
import { CARD_CHAPTER } from "./card-chapter";
import type { Detail, Line } from "./chapter";
import { DEED_CHAPTER } from "./deed-chapter";
import { FOE_CHAPTER } from "./foe-chapter";
import { RUN_CHAPTER } from "./run-chapter";
import { SeedPad } from "./seed-pad";
import { Tabs } from "./tabs";
import { WARE_CHAPTER } from "./ware-chapter";

type Book = Ui["Ledger"]["Book"];

const CHAPTERS = [RUN_CHAPTER, BEST_CHAPTER, DEED_CHAPTER, FOE_CHAPTER, CARD_CHAPTER, WARE_CHAPTER];
const GRID = { columns: 3, size: 21, width: 374, height: 104 };
const FACES = { pitch: 300, scale: 1.4 };

function drawIcon(icon: Widget, { art, tint = PALETTE.white, badge, isDimmed }: Line): void {
  const alpha = isDimmed === true ? 0.45 : 1;
  icon.image(art).tint(tint, alpha).showBadge(badge, alpha);
}

function drawLine(tile: Book["Lines"]["Line"], line: Line, isChosen: boolean): void {
  const { name, color = PALETTE.bone, note, mark } = line;
  tile.tint(isChosen ? PALETTE.gold : PALETTE.line).Face.tint(isChosen ? PALETTE.raised : PALETTE.panel);
  drawIcon(tile.Icon, line);
  fit(tile.Name, name, 27).textColor(color);
  fit(tile.Note, note, 24).textColor(PALETTE.muted);
  tile.Mark.show(mark !== undefined).image(ART[mark ?? "check"]);
}

/** The Ledger: a tab for each chapter, a page of its lines, and the chosen line in full. */
export class BookScreen implements Screen {
  private readonly root = ui("Ledger").Book;
  private readonly tabs: Tabs;
  private readonly tiles: Rows<Book["Lines"]["Line"]>;
  private readonly cards: Rows<Book["Detail"]["Cards"]["Card"]>;
  private readonly faces: CardFace[] = [];
  private readonly seedPad: SeedPad;
  private chapter = 0;
  private lines: Line[] = [];
  /** The page is the one that holds this line. */
  private chosen = 0;
  private action: Detail["action"];

  constructor() {
    const { root } = this;
    addLayer({ root, kind: "menu" });
    this.seedPad = new SeedPad(root.SeedPad);
    this.tabs = new Tabs(root.Tabs, (place) => this.openChapter(place));
    this.tiles = new Rows(root.Lines.Line, (tile, place) =>
      addButton(tile, undefined, () => this.choose(this.page() * GRID.size + place)),
    );
    this.cards = new Rows(root.Detail.Cards.Card, (card) => this.faces.push(new CardFace(card)));
    addTarget(root.Previous, { key: "previousPage", isRepeatable: true, press: () => this.turn(-1) });
    addTarget(root.Next, { key: "nextPage", isRepeatable: true, press: () => this.turn(1) });
    addButton(root.Back, "back", () => goTo("title"));
    addButton(root.Seed, "seed", () => this.seedPad.open());
    addButton(root.Act, "act", () => this.action?.run());
    subscribe("ledger", () => root.isVisible() && this.read());
    subscribe("profile", () => root.isVisible() && this.draw());
  }

  show(): void {
    setBackdrop(ART.act3);
    ui("Ledger").show(true);
    this.root.show(true);
    if (CHAPTERS[this.chapter] === RUN_CHAPTER) this.chosen = 0;
    request("showLedger", {});
    this.read();
  }

  hide(): void {
    this.seedPad.close();
    this.root.show(false);
    ui("Ledger").show(false);
  }

  private page(): number {
    return Math.floor(this.chosen / GRID.size);
  }

  private openChapter(place: number): void {
    this.chapter = place;
    this.chosen = 0;
    this.root.Lines.renew();
    this.root.Act.renew();
    this.read();
  }

  private turn(step: number): void {
    this.root.Lines.renew();
    this.choose((this.page() + step) * GRID.size);
  }

  private choose(line: number): void {
    this.chosen = line;
    this.root.Act.renew();
    this.draw();
  }

  private read(): void {
    const ledger = latest("ledger")?.ledger;
    const reading = ledger === undefined ? undefined : CHAPTERS[this.chapter].read(ledger);
    this.lines = reading?.lines ?? [];
    fit(this.root.Caption, reading?.caption ?? "", 28);
    this.root.Empty.text(
      this.lines.length > 0 ? "" : tr(reading === undefined ? LEDGER_TEXT.opening : LEDGER_TEXT.noRuns),
    );
    this.draw();
  }

  private draw(): void {
    const { root, lines } = this;
    const page = this.page();
    const pages = Math.ceil(lines.length / GRID.size);
    const first = page * GRID.size;
    root.Heading.text(tr(LEDGER_TEXT.heading));
    this.tabs.draw(
      CHAPTERS.map(({ name }) => tr(name)),
      this.chapter,
    );
    this.tiles.draw(lines.slice(first, first + GRID.size), (tile, line, place) => {
      tile.move((place % GRID.columns) * GRID.width, -Math.floor(place / GRID.columns) * GRID.height);
      drawLine(tile, line, first + place === this.chosen);
    });
    setButton(root.Previous.show(page > 0), tr(BROWSER_TEXT.previous));
    setButton(root.Next.show(page + 1 < pages), tr(BROWSER_TEXT.next));
    root.Page.text(pages > 1 ? `${page + 1}/${pages}` : "");
    setButton(root.Back, tr(ARENA_TEXT.toTitle));
    setButton(root.Seed, tr(LEDGER_TEXT.fromSeed));
    root.Coins.Value.text(withThousands(latest("profile")?.coins ?? 0));
    this.drawDetail(lines.at(this.chosen));
  }

  private drawDetail(line: Line | undefined): void {
    const { Detail: panel, Act: button } = this.root;
    const detail: Detail = line?.detail() ?? { words: [] };
    const { kind = "", words, cards = [], action } = detail;
    const hasCards = cards.length > 0;
    this.action = action;
    setButton(button.show(action !== undefined), action?.label ?? "", action?.isAvailable);
    panel.show(line !== undefined);
    if (line === undefined) return;
    drawIcon(panel.Icon.show(!hasCards), line);
    fit(panel.Name, hasCards ? "" : line.name, 40).textColor(line.color ?? PALETTE.bone);
    fit(panel.Kind, kind, 28);
    fit(panel.Words, hasCards ? "" : words.join("\n"), 30);
    fit(panel.Glossary, hasCards ? words.join("\n") : "", 26);
    this.cards.draw(cards, (card, key, place) => {
      card.move(centredOffset(place, cards.length, FACES.pitch), 0).scale(FACES.scale);
      this.faces[place].draw(key);
    });
  }
}

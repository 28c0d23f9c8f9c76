// Everything on the table during a fight: it draws the feed's board, and what the player holds.
import type { FightEvent, FightView, MoveRefusal } from "../../combat/types";
import { PALETTE } from "../../content/palette";
import { REFUSAL_TEXT } from "../../content/text/fight";
import { progressInFight } from "../goods/fight-progress";
import { GoodsStrip } from "../goods/goods-strip";
import { cursor } from "../input/pointer";
import { isPhone } from "../kit/engine-versions";
import { heroArt } from "../kit/hero-look";
import { tr } from "../kit/preferences";
import type { Point } from "../kit/stage";
import { ui } from "../kit/ui";
import { latest } from "../link/inbox";
import { Arrow } from "./arrow";
import { safeCorner } from "../kit/safe-area";
import { BoardView } from "./board-view";
import { soleFoe } from "./chooser";
import { EventShow } from "./event-show";
import type { Feed } from "./feed";
import { Flourishes } from "./flourishes";
import { HandView, liftedCardPlace } from "./hand-view";
import { Hud, potionPlace } from "./hud";
import { Jolts } from "./jolts";
import { foeAt, foeStand, middleOf, pilePlace } from "./places";
import { tipFor } from "./pointing";
import type { Pointed } from "./pointing";
import { TableInput } from "./table-input";
import { QuestionView } from "./question-view";
import { drawTooltip } from "./tooltip";

const CAST_TO: Point = { x: 0, y: 140 };

export class FightTable {
  private readonly root = ui("Fight");
  private readonly arrow = new Arrow(this.root.Effects);
  readonly flourishes = new Flourishes(this.root);
  private readonly jolts = new Jolts(this.root);
  private readonly events: EventShow;
  private readonly input: TableInput;
  readonly hud: Hud;
  private readonly hand: HandView;
  private readonly units: BoardView;
  private readonly question: QuestionView;
  private readonly goods: GoodsStrip;
  private drawn = "";

  constructor(private readonly feed: Feed) {
    const { root } = this;
    const input = new TableInput(root, feed);
    this.input = input;
    this.hand = new HandView((card, index) => input.addCard(card, index));
    this.units = new BoardView(root.Board, (unit, kind, index) => input.addThing(unit, { kind, index }));
    this.events = new EventShow(this.units, this.flourishes, this.jolts);
    this.question = new QuestionView(root, feed);
    this.hud = new Hud(root, (potion, index) => input.addPotion(potion, index));
    this.goods = new GoodsStrip(root.Goods, { length: 8, beyond: "shrinks" }, "fight");
    input.addThing(root.Corpses, { kind: "corpses", index: 0 });
    input.addThing(root.Slots, { kind: "slots", index: 0 });
  }

  show(): void {
    this.root.show(true);
    this.hand.show();
    this.units.reset(heroArt(this.feed.report?.isExhibition === true ? undefined : latest("run")?.lineage));
    this.invalidate();
  }

  hide(): void {
    this.input.putDown();
    this.input.hovered = undefined;
    this.flourishes.clear();
    this.jolts.clear();
    this.hud.browser.close();
    this.question.update(undefined);
    this.hand.hide();
    this.root.show(false);
  }

  followReport(): void {
    this.input.chooser.follow();
    this.input.inspected = undefined;
    this.goods.tell(undefined);
  }

  showRefusal(reason: MoveRefusal): void {
    this.flourishes.popup(tr(REFUSAL_TEXT[reason]), { x: 0, y: safeCorner().y + 400 }, PALETTE.gold, 38);
  }

  invalidate(): void {
    this.drawn = "";
  }

  showEvent(board: FightView, event: FightEvent): void {
    if (event.kind === "played") {
      const pose = this.hand.poseOf(event.index);
      if (pose !== undefined) this.flourishes.cast(event.card, pose, CAST_TO);
      this.hand.release(event.index);
    }
    if (event.kind === "stirred") this.goods.flash(event.passive);
    this.events.show(board, event);
  }

  update(delta: number, board: FightView): void {
    const { chooser, hovered, inspected } = this.input;
    const { choice, draggedTo } = chooser;
    const isAiming = chooser.isAiming();
    const tip = isAiming ? (draggedTo ?? this.aimPoint(board)) : undefined;
    const aimedAt = tip === undefined ? undefined : foeAt(board, tip);
    const pointed = choice ?? hovered ?? inspected;
    const state = `${pointed?.kind} ${pointed?.index} ${choice === undefined} ${draggedTo === undefined} ${isAiming} ${aimedAt} ${this.feed.isHerosTurn()}`;
    if (state !== this.drawn) this.draw(board, pointed, aimedAt);
    this.drawn = state;
    const index = pointed?.kind === "play" && pointed.index < board.hand.length ? pointed.index : undefined;
    this.hand.update(delta, { index, draggedTo: isAiming ? undefined : draggedTo });
    this.units.update(this.jolts.update(delta), board);
    this.flourishes.update(delta);
    this.goods.update(delta);
    this.question.update(board);
    if (tip === undefined || choice === undefined) this.arrow.hide();
    else this.drawArrow(board, tip, aimedAt !== undefined);
  }

  private drawArrow(board: FightView, tip: Point, isOnTarget: boolean): void {
    const { kind, index } = this.input.chooser.choice!;
    const card = liftedCardPlace(index, board.hand.length);
    const from = kind === "play" ? { x: card.x, y: card.y + 185 } : potionPlace(index);
    if (kind === "play" && tip.y < from.y) this.arrow.hide();
    else this.arrow.draw(from, tip, isOnTarget);
  }

  private draw(board: FightView, pointed: Pointed | undefined, aimedAt: number | undefined): void {
    const { chooser } = this.input;
    const { choice, draggedTo } = chooser;
    const isHerosTurn = this.feed.isHerosTurn();
    const target = aimedAt ?? soleFoe(board);
    const tip = tipFor(board, draggedTo === undefined ? pointed : undefined, chooser.isAiming());
    this.hand.draw(board, target === undefined ? undefined : board.foes[target], (key, from) =>
      this.flourishes.cast(key, from, pilePlace("discard")),
    );
    this.units.draw(board, {
      aimedAt,
      isAiming: chooser.isAiming() && !isPhone(),
      showsIntents: isHerosTurn,
    });
    this.hud.draw(board, isHerosTurn, choice?.kind === "potion" ? choice.index : undefined);
    this.goods.draw(board.passives, (id) => progressInFight(board, id));
    this.hud.drawUse(chooser.nextStep());
    this.hud.drawQuit(board, this.feed.report?.isExhibition === true);
    drawTooltip(this.root.Tooltip, tip.lines, tip.beside, tip.reach);
  }

  /** The foe under the mouse or the focus, or else the mouse itself. */
  private aimPoint(board: FightView): Point | undefined {
    const { hovered } = this.input;
    if (isPhone()) return undefined;
    return hovered?.kind === "foe" && hovered.index < board.foes.length
      ? middleOf(foeStand(board, hovered.index))
      : cursor();
  }
}

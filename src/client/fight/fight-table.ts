// Everything on the table during a fight: it wires the widgets to the chooser, and draws the feed's board.
import type { FightEvent, FightView } from "../../combat/types";
import { PALETTE } from "../../content/palette";
import { REFUSAL_TEXT } from "../../content/text/fight";
import { isPhone } from "../kit/engine-versions";
import { playSound, tr } from "../kit/preferences";
import type { Point } from "../kit/stage";
import { ui } from "../kit/ui";
import { pointerAt } from "../kit/widget";
import type { Widget } from "../kit/widget";
import { Arrow } from "./arrow";
import { safeCorner } from "../kit/safe-area";
import { BoardView } from "./board-view";
import { Chooser, soleFoe } from "./chooser";
import { showEvent } from "./event-show";
import type { Feed } from "./feed";
import { Flourishes } from "./flourishes";
import { HandView, liftedCardPlace } from "./hand-view";
import { Hud, potionPlace } from "./hud";
import { foeAt, pilePlace } from "./places";
import { tipFor } from "./pointing";
import type { Pointed } from "./pointing";
import { drawTooltip } from "./tooltip";
import { goTo } from "../route";

const MOUSE = -1;
const CAST_TO: Point = { x: 0, y: 140 };

export class FightTable {
  private readonly root = ui("Fight");
  private readonly arrow = new Arrow(this.root.Effects);
  readonly flourishes = new Flourishes(this.root);
  readonly chooser: Chooser;
  readonly hud: Hud;
  private readonly hand: HandView;
  private readonly units: BoardView;
  private hovered?: Pointed;
  /** A unit that a finger has tapped; it stays explained until the next tap. */
  private inspected?: Pointed;
  private drawn = "";

  constructor(private readonly feed: Feed) {
    const { root } = this;
    const chooser = new Chooser({
      fight: () => feed.playable(),
      send: (move) => feed.send(move),
      refuse: (reason) =>
        this.flourishes.popup(tr(REFUSAL_TEXT[reason]), { x: 0, y: safeCorner().y + 400 }, PALETTE.gold, 38),
    });
    this.chooser = chooser;
    this.hand = new HandView((card, index) => {
      this.watch(card, { kind: "play", index })
        .onPress((pointer) => chooser.press(index, pointer))
        .onDrag((pointer) => chooser.drag(pointer))
        .onRelease((pointer) => chooser.release(pointer));
    });
    this.units = new BoardView(root.Board, (unit, kind, index) => this.makeTouchable(unit, { kind, index }));
    this.hud = new Hud(root, (potion, index) => {
      this.watch(potion, { kind: "potion", index }).onClick(() =>
        chooser.choose({ kind: "potion", index }, false),
      );
    });
    this.makeTouchable(root.Corpses, { kind: "corpses", index: 0 });
    this.makeTouchable(root.Slots, { kind: "slots", index: 0 });
    root.Ground.onPress(() => this.putDown());
    root.Mana.onClick(() => chooser.attempt({ kind: "mana" }));
    root.EndTurn.onClick(() => chooser.attempt({ kind: "endTurn" }));
    root.Quit.onClick(() => this.quit());
    root.Result.Leave.onClick(() => feed.leave());
  }

  show(): void {
    this.root.show(true);
    this.hand.show();
    this.units.reset();
    this.invalidate();
  }

  hide(): void {
    this.putDown();
    this.hovered = undefined;
    this.flourishes.clear();
    this.hud.browser.close();
    this.hand.hide();
    this.root.show(false);
  }

  putDown(): void {
    this.chooser.cancel();
    this.inspected = undefined;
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
    showEvent({ board, units: this.units, flourishes: this.flourishes }, event);
  }

  update(delta: number, board: FightView): void {
    this.chooser.update(delta);
    const { choice, draggedTo } = this.chooser;
    const isAiming = this.chooser.isAiming();
    const tip = isAiming ? (draggedTo ?? this.cursor()) : undefined;
    const aimedAt = tip === undefined ? undefined : foeAt(board, tip);
    const pointed = choice ?? this.hovered ?? this.inspected;
    const state = `${pointed?.kind} ${pointed?.index} ${choice === undefined} ${draggedTo === undefined} ${aimedAt} ${this.feed.isHerosTurn()}`;
    if (state !== this.drawn) this.draw(board, pointed, aimedAt);
    this.drawn = state;
    const index = pointed?.kind === "play" && pointed.index < board.hand.length ? pointed.index : undefined;
    this.hand.update(delta, { index, draggedTo: isAiming ? undefined : draggedTo });
    this.units.update(delta, board);
    this.flourishes.update(delta);
    if (tip === undefined || choice === undefined) this.arrow.hide();
    else this.drawArrow(board, tip, aimedAt !== undefined);
  }

  /** An exhibition has nothing at stake, and ends. A run's fight waits, but only while no move is under way. */
  private quit(): void {
    if (this.feed.report?.isExhibition === true) this.feed.leave();
    else if (this.feed.playable() !== undefined) goTo("title");
  }

  private drawArrow(board: FightView, tip: Point, isOnTarget: boolean): void {
    const { kind, index } = this.chooser.choice!;
    const card = liftedCardPlace(index, board.hand.length);
    const from = kind === "play" ? { x: card.x, y: card.y + 185 } : potionPlace(index);
    if (kind === "play" && tip.y < from.y) this.arrow.hide();
    else this.arrow.draw(from, tip, isOnTarget);
  }

  private draw(board: FightView, pointed: Pointed | undefined, aimedAt: number | undefined): void {
    const { choice, draggedTo } = this.chooser;
    const isHerosTurn = this.feed.isHerosTurn();
    const target = aimedAt ?? soleFoe(board);
    const tip = tipFor(board, draggedTo === undefined ? pointed : undefined, choice !== undefined);
    this.hand.draw(board, target === undefined ? undefined : board.foes[target], (key, from) =>
      this.flourishes.cast(key, from, pilePlace("discard")),
    );
    this.units.draw(board, {
      aimedAt,
      isAiming: this.chooser.isAiming() && !isPhone(),
      showsIntents: isHerosTurn,
    });
    this.hud.draw(board, isHerosTurn, choice?.kind === "potion" ? choice.index : undefined);
    this.hud.drawQuit(board, this.feed.report?.isExhibition === true);
    drawTooltip(this.root.Tooltip, tip.lines, tip.beside, tip.reach);
  }

  private cursor(): Point | undefined {
    return isPhone() ? undefined : pointerAt(MOUSE, _InputService.GetCursorPosition());
  }

  private watch(widget: Widget, thing: Pointed): Widget {
    return widget.onHover((isOver) => {
      if (isOver && thing.kind === "play") playSound("hover", 0.25);
      if (isOver || this.hovered === thing) this.hovered = isOver ? thing : undefined;
    });
  }

  /** A press on a foe uses what is chosen; a tap on anything else asks what it is. */
  private makeTouchable(widget: Widget, thing: Pointed): void {
    this.watch(widget, thing).onPress((pointer) => {
      if (pointer.id < MOUSE) return;
      if (this.chooser.choice !== undefined) this.chooser.use(thing.kind === "foe" ? thing.index : undefined);
      else if (pointer.id !== MOUSE) this.inspected = this.inspected === thing ? undefined : thing;
    });
  }
}

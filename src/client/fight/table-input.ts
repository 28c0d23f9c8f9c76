// What each thing on the table does when it is pressed, and which of them the player is pointing at.
import { POTION_KEYS } from "../input/bindings";
import { addLayer } from "../input/layers";
import { isFinger, track } from "../input/pointer";
import type { Pointer } from "../input/pointer";
import { addButton, addTarget } from "../input/targets";
import { playSound } from "../sound/sounds";
import type { Ui } from "../kit/ui";
import type { Widget } from "../kit/widget";
import { request } from "../link/requests";
import { goTo, showSettings } from "../route";
import { Chooser } from "./chooser";
import type { Feed } from "./feed";
import type { Pointed } from "./pointing";

export class TableInput {
  readonly chooser: Chooser;
  hovered?: Pointed;
  /** A unit that a finger has tapped; it stays explained until the next tap. */
  inspected?: Pointed;

  constructor(
    root: Ui["Fight"],
    private readonly feed: Feed,
  ) {
    const chooser = new Chooser(feed);
    const putDown = (): void => this.putDown();
    this.chooser = chooser;
    addLayer({
      root,
      kind: "cardTable",
      keys: { back: putDown, putDown },
      onChoice: (place) => chooser.number(place),
    });
    addLayer({ root: root.Result, kind: "menu" });
    track(root.Ground, { down: putDown });
    addButton(root.Use, "confirm", () => this.pressChoice());
    addButton(root.Mana, "mana", () => chooser.make({ kind: "mana" }));
    addButton(root.EndTurn, "endTurn", () => chooser.make({ kind: "endTurn" }));
    addButton(root.Settings, "settings", () => showSettings(true));
    addButton(root.Quit, "leave", () => this.quit());
    addButton(root.Result.Leave, "confirm", () => this.quit());
  }

  putDown(): void {
    this.chooser.cancel();
    this.inspected = undefined;
  }

  addCard(card: Widget, index: number): void {
    const { chooser } = this;
    addTarget(card, {
      hover: this.hoverOf({ kind: "play", index }),
      press: (pointer) => {
        if (pointer === undefined) chooser.press("play", index, "use");
        else chooser.pressGrabbed(isFinger(pointer) ? "read" : "use");
      },
      drag: {
        grab: () => chooser.grab(index),
        move: (to) => chooser.drag(to),
        drop: (at) => chooser.drop(at),
      },
    });
  }

  addPotion(potion: Widget, index: number): void {
    addTarget(potion, {
      key: POTION_KEYS.at(index),
      hover: this.hoverOf({ kind: "potion", index }),
      press: (pointer) => this.chooser.press("potion", index, isFinger(pointer) ? "read" : "hold"),
    });
  }

  /** A fighter, a minion or a counter. */
  addThing(widget: Widget, thing: Pointed): void {
    addTarget(widget, { hover: this.hoverOf(thing), press: (pointer) => this.pressThing(thing, pointer) });
  }

  private pressThing(thing: Pointed, pointer: Pointer | undefined): void {
    if (thing.kind === "foe" && this.chooser.isAiming()) return this.chooser.use(thing.index);
    const isAgain = this.inspected === thing && this.chooser.choice === undefined;
    this.putDown();
    if (isFinger(pointer) && !isAgain) this.inspected = thing;
  }

  private pressChoice(): void {
    const { choice } = this.chooser;
    if (choice !== undefined) this.chooser.press(choice.kind, choice.index, "use");
  }

  /** An exhibition has nothing at stake, and ends. A run's fight waits, but only while no move is under way. */
  private quit(): void {
    const { feed } = this;
    if (feed.report?.isExhibition === true) request("leaveExhibition", {});
    else if (feed.playable() !== undefined && feed.moves.isEmpty()) goTo("title");
  }

  private hoverOf(thing: Pointed): (isOver: boolean) => void {
    return (isOver) => {
      if (isOver && thing.kind === "play") playSound("hover");
      if (isOver || this.hovered === thing) this.hovered = isOver ? thing : undefined;
    };
  }
}

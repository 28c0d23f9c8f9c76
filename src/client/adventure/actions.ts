import { BUTTON_TONES } from "../../content/palette";
import { MENU_TEXT } from "../../content/text/adventure";
import { RUN_REFUSALS } from "../../content/text/run";
import { isIdIn } from "../../core/records";
import type { Command, Refusal } from "../../run/commands";
import type { OfferView } from "../../run/view";
import { fittingSize } from "../cards/text-fit";
import { CHOICES } from "../input/bindings";
import { addButton, setKey } from "../input/targets";
import { centredOffset, Rows, setButton } from "../kit/controls";
import { showNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import type { Widget } from "../kit/widget";
import type { Action, PageHost } from "./page";

const HEIGHT = 88;
const GAP = 10;
const ROW = { width: 1850, widestButton: 440 };

/** The room that one stacked button takes. */
export const ACTION_PITCH = HEIGHT + GAP;

export function refusalText(refusal: Refusal | undefined): string | undefined {
  if (refusal === undefined) return undefined;
  return tr(RUN_REFUSALS[isIdIn(RUN_REFUSALS, refusal) ? refusal : "notNow"]);
}

/** A page's main button, which sends a command. */
export function commandAction(host: PageHost, label: string, command: Command, refusal?: Refusal): Action {
  const key = command.kind === "leave" ? "leave" : undefined;
  return { label, key, tone: "primary", refusal: refusalText(refusal), run: () => host.send(command) };
}

/** The one way on from a page that has nothing to choose. */
export function onward(action: Action): Action {
  return { ...action, key: "confirm" };
}

/** Gives number keys to the actions of one page that have no key of their own. */
export class Numbering {
  /** Starts after `used` numbers. */
  constructor(private used: number = 0) {}

  assign(actions: readonly Action[]): Action[] {
    return actions.map((action) => ({ ...action, key: action.key ?? CHOICES.at(this.used++) }));
  }
}

export function plain(action: Action): Action {
  return { ...action, tone: "plain" };
}

/** Wearing is the main button only for a piece that is stronger than the one worn. */
export function wearOrKeep({ comparison }: OfferView, wear: Action, keep: Action): Action[] {
  return (comparison?.power ?? 0) > 0 ? [wear, plain(keep)] : [plain(wear), keep];
}

export function backAction(host: PageHost): Action {
  return { label: tr(MENU_TEXT.back), key: "back", run: () => host.dismiss() };
}

/** Buttons drawn from a list of actions, on a layout's `actions`. */
export class ActionButtons {
  private readonly rows: Rows<Ui["Adventure"]["Shop"]["Footer"]["Action"]>;
  private actions: readonly Action[] = [];

  constructor(root: Ui["Adventure"]["Shop"]["Footer"]) {
    this.rows = new Rows(root.Action, (button, index) =>
      addButton(button, undefined, () => this.press(index)),
    );
  }

  drawRow(actions: readonly Action[]): void {
    const pitch = Math.min(ROW.widestButton, ROW.width / Math.max(1, actions.length));
    this.draw(actions, pitch - 2 * GAP, (button, index) =>
      button.move(centredOffset(index, actions.length, pitch), 0),
    );
  }

  /** The last one is at the bottom. */
  drawStack(actions: readonly Action[], width: number): void {
    this.draw(actions, width, (button, index) => button.move(0, (actions.length - 1 - index) * ACTION_PITCH));
  }

  private draw(
    actions: readonly Action[],
    width: number,
    place: (button: Widget, index: number) => void,
  ): void {
    const before = this.actions;
    this.actions = actions;
    this.rows.draw(actions, (button, { label, tone, refusal, key }, index) => {
      if (label !== before.at(index)?.label) button.renew();
      setKey(button, key);
      const { face, edge } = BUTTON_TONES[refusal === undefined ? (tone ?? "plain") : "plain"];
      place(button.resize(width, HEIGHT).tint(edge), index);
      button.Face.tint(face);
      button.Label.fontSize(fittingSize(label, width - 24, 40, 30));
      setButton(button, label, refusal === undefined);
    });
  }

  private press(index: number): void {
    const action: Action | undefined = this.actions[index];
    if (action?.refusal !== undefined) showNotice(action.refusal);
    else action?.run();
  }
}

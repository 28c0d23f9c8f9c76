// What the pages of an Adventure are made of, and what they may ask of the screen that holds them.
import type { CardKey } from "../../cards/types";
import type { Art, ArtId } from "../../content/art";
import type { BUTTON_TONES } from "../../content/palette";
import type { Command } from "../../run/commands";
import type { RunMode } from "../../run/state";
import type { MapView, RunView } from "../../run/view";
import type { KeyAction } from "../input/bindings";
import type { Place } from "../route";

export interface Action {
  label: string;
  run: () => void;
  /** Without one, it gets the next number key of its page. */
  key?: KeyAction;
  tone?: keyof typeof BUTTON_TONES;
  /** Dims the button, which then says this instead of acting. */
  refusal?: string;
}

/** One thing in words and a picture. */
export interface Description {
  icon: Art;
  badge?: ArtId;
  name: string;
  color: string;
  kind?: string;
  lines: string[];
  /** Its face takes the place of the icon and the name. */
  card?: CardKey;
}

export interface InfoPanel extends Description {
  actions: Action[];
  isDimmed?: boolean;
}

export interface PanelSet {
  heading?: string;
  caption?: string;
  panels: InfoPanel[];
  footer?: Action[];
}

/** A page that is looked at without leaving the run's phase. */
export type SidePage = "gear" | "map";

export interface PageHost {
  /** Closes any dialog. `followUp` is sent once the command has been accepted. */
  send: (command: Command, followUp?: Command) => void;
  ask: (dialog: PanelSet) => void;
  dismiss: () => void;
  browse: (title: string, cards: readonly CardKey[], onPick: (card: CardKey) => void) => void;
  /** Opens it, or closes it if it is open. */
  toggle: (sidePage: SidePage) => void;
  /** After a page has changed what is under the pointer. */
  turnPage: () => void;
  restart: (mode: RunMode) => void;
  /** Closes a run that is over; any other waits. */
  leaveFor: (place: Place) => void;
}

export interface Page {
  /** The run has come to this page anew: forget what was picked. */
  reset?(): void;
  draw(view: RunView, map: MapView | undefined): void;
  /** `seconds` have passed since the page opened. */
  animate?(seconds: number, delta: number): void;
}

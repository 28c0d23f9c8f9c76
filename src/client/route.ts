// Which screen has the display. It follows from the server's views and from where the player last chose to go.
import { latest, subscribe } from "./link/inbox";

/** Each has a row in screens.ts. */
export type ScreenId =
  | "title"
  | "metaShop"
  | "ledger"
  | "tonight"
  | "boards"
  | "weapons"
  | "arena"
  | "adventure"
  | "fight"
  | "settings";

/** `run` is whichever screen the Adventure is at. Its battle waits on the server while the player is elsewhere. */
export type Place = Exclude<ScreenId, "adventure" | "fight" | "settings"> | "run";

let place: Place = "title";
let isOpen = false;
let areSettingsShown = false;
/** What a creator's script opened the closed game for. The game closes again after it. */
let openedFor: "exhibition" | "survival" | undefined;

/** Takes effect on the next frame, when the player and the map are sure to exist. */
export function setGameOpen(open: boolean): void {
  isOpen = open;
  if (!open) showSettings(false);
}

export function isGameOpen(): boolean {
  return isOpen;
}

function openFor(reason: "exhibition" | "survival"): void {
  if (isOpen) return;
  setGameOpen(true);
  openedFor = reason;
}

function closeAfter(reason: "exhibition" | "survival"): void {
  if (openedFor !== reason) return;
  setGameOpen(false);
  openedFor = undefined;
}

/** They cover the screen that the player is at, which comes back when they close. */
export function showSettings(areShown: boolean): void {
  areSettingsShown = areShown;
}

export function goTo(next: Place): void {
  place = next;
  if (next === "title") closeAfter("survival");
}

/** An ambush that was neither won nor lost is about to be started again. */
export function isInAmbush(): boolean {
  const report = latest("arena");
  const ending = report?.outcome?.ending;
  return report?.setup?.mode === "ambush" && ending !== "won" && ending !== "died";
}

/** Undefined while the game is closed. */
export function route(): ScreenId | undefined {
  if (!isOpen) return undefined;
  return areSettingsShown ? "settings" : screenOfPlay();
}

/** The screen that has the display, but for the settings. */
export function screenOfPlay(): ScreenId {
  const fight = latest("fight");
  if (fight?.isExhibition === true) return "fight";
  if (place !== "run") return place;
  if (latest("run") === undefined) return "title";
  if (fight?.view.phase === "playing") return "fight";
  return isInAmbush() ? "arena" : "adventure";
}

export function followServer(): void {
  subscribe("fight", (report) => (report?.isExhibition === true ? openFor : closeAfter)("exhibition"));
  subscribe("destination", (destination) => {
    if (destination === "weapons") openFor("survival");
    // A run that a script starts waits until the player has left Survival.
    if (destination === "weapons" || place !== "arena") place = destination ?? place;
  });
}

import { holdTheWorld, releaseTheWorld } from "../guest/takeover";
import { dismissNotice, updateNotices } from "./notices";
import { updateStage } from "./stage";

export interface Screen {
  /** Asked every frame. A screen may stay wanted after its view has gone, to finish an animation. */
  isWanted(): boolean;
  /** Must draw everything, fixed labels too: the language may have changed. */
  show(): void;
  hide(): void;
  update(delta: number): void;
  onKeyDown?(key: KeyboardKey): void;
  onKeyUp?(key: KeyboardKey): void;
}

/** The first of these that is wanted has the display. */
const PRIORITY = ["fight", "arena", "adventure", "metaShop", "title"] as const;
export type ScreenId = (typeof PRIORITY)[number];

const screens: Partial<Record<ScreenId, Screen>> = {};
let showing: Screen | undefined;
let isOpen = false;

export function addScreen(id: ScreenId, screen: Screen): void {
  screens[id] = screen;
}

/** Takes effect on the next frame, when the player and the map are sure to exist. */
export function setGameOpen(open: boolean): void {
  isOpen = open;
}

export function isGameOpen(): boolean {
  return isOpen;
}

export function showingScreen(): Screen | undefined {
  return showing;
}

function wantedScreen(): Screen | undefined {
  for (const id of PRIORITY) {
    const screen = screens[id];
    if (screen !== undefined && screen.isWanted()) return screen;
  }
  return undefined;
}

function switchTo(next: Screen | undefined): void {
  if (next === showing) return;
  if (showing !== undefined) {
    showing.hide();
    dismissNotice();
  }
  showing = next;
  next?.show();
}

export function updateScreens(delta: number): void {
  if (isOpen && !holdTheWorld(delta)) return;
  switchTo(isOpen ? wantedScreen() : undefined);
  if (isOpen) updateStage();
  else releaseTheWorld();
  showing?.update(delta);
  updateNotices(delta);
}

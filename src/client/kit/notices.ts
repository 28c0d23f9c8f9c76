import { PALETTE } from "../../content/palette";
import type { Text } from "../../core/text";
import { keyNames } from "../input/bindings";
import { currentSettings, tr } from "./preferences";
import { ui } from "./ui";

const NOTICE_SECONDS = 2.5;
const HINT_SECONDS = 8;
const FADE_SECONDS = 0.3;
const SHEER_ALPHA = 0.35;

let secondsLeft = 0;
const hintsSeen = new Set<Text>();

/** A line over every screen that fades by itself and takes no clicks. A sheer one hides nothing that moves under it. */
export function showNotice(words: string, seconds: number = NOTICE_SECONDS, isSheer: boolean = false): void {
  const banner = ui("Notice").Banner;
  banner.show(true).opacity(1).Words.text(words);
  banner.tint(PALETTE.gold, isSheer ? 0 : 1).Face.tint(PALETTE.panel, isSheer ? SHEER_ALPHA : 1);
  secondsLeft = seconds;
}

/** Shown once a visit, and never to a player who has turned hints off. */
export function showHint(hint: Text, isSheer: boolean = false): void {
  if (!currentSettings().hints || hintsSeen.has(hint)) return;
  hintsSeen.add(hint);
  showNotice(tr(hint, keyNames()), HINT_SECONDS, isSheer);
}

export function dismissNotice(): void {
  secondsLeft = 0;
  ui("Notice").Banner.show(false);
}

export function updateNotices(delta: number): void {
  if (secondsLeft <= 0) return;
  secondsLeft -= delta;
  if (secondsLeft <= 0) dismissNotice();
  else ui("Notice").Banner.opacity(Math.min(1, secondsLeft / FADE_SECONDS));
}

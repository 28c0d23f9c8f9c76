// Runs the client: each frame, it gives the display to the route's screen.
import { arenaFeed } from "./arena/feed";
import { holdTheWorld, releaseTheWorld } from "./guest/takeover";
import { updateInput } from "./input/router";
import { dismissNotice, updateNotices } from "./kit/notices";
import { drawBackdrop } from "./kit/backdrop";
import { preloadPictures } from "./kit/preload";
import { restoreGroups, ui } from "./kit/ui";
import { remindToTurn } from "./kit/upright";
import { followDeeds, updateDeedNews } from "./ledger/deed-news";
import { updateRequests } from "./link/requests";
import { followServer, isGameOpen, route } from "./route";
import type { ScreenId } from "./route";
import type { Screen } from "./screen";
import { SCREENS } from "./screens";
import { followSettings } from "./settings/changes";
import { stopMusic, updateMusic } from "./sound/music";
import { musicOf } from "./sound/music-choice";
import { preloadSounds } from "./sound/sounds";
import { SaveStatusView } from "./title/save-status";
import { addWayBack, updateWayBack } from "./title/way-back";

const built: Partial<Record<ScreenId, Screen>> = {};
let showing: ScreenId | undefined;
let lastFrameAt: number | undefined;
let saveStatus: SaveStatusView | undefined;

function startClient(): void {
  followSettings();
  followServer();
  followDeeds();
  ui("Notice").show(true);
  addWayBack();
  saveStatus = new SaveStatusView();
}

function showingScreen(): Screen | undefined {
  return showing === undefined ? undefined : built[showing];
}

function switchTo(next: ScreenId | undefined): void {
  const last = showingScreen();
  if (next === showing || (next !== undefined && last?.lingers?.() === true)) return;
  if (last !== undefined) {
    last.hide();
    dismissNotice();
  }
  showing = next;
  if (next === undefined) return;
  const build = SCREENS[next];
  (built[next] ??= build()).show();
}

/** Time is read from the clock: a host may scale the frames' own delta, even to 0. */
export function updateClient(): void {
  const now = _UtilLogic.ElapsedSeconds;
  const delta = now - (lastFrameAt ?? now);
  if (lastFrameAt === undefined) startClient();
  lastFrameAt = now;
  updateRequests(delta);
  drawFrame(delta);
  arenaFeed.update(delta);
}

function drawFrame(delta: number): void {
  const isOpen = isGameOpen();
  if (isOpen) preloadPictures();
  if (isOpen) preloadSounds();
  if (isOpen && !holdTheWorld(delta)) return;
  switchTo(route());
  restoreGroups();
  if (isOpen) updateMusic(musicOf(showing), delta);
  else stopMusic();
  if (isOpen) drawBackdrop();
  else releaseTheWorld();
  showingScreen()?.update?.(delta);
  saveStatus?.update(delta, showing);
  updateDeedNews(delta);
  updateNotices(delta);
  if (isOpen) remindToTurn();
  updateWayBack();
  updateInput();
}

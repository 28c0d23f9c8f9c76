// A world that opens the game by itself has no door of its own, so leaving the title leaves a button behind.
import { TITLE_TEXT } from "../../content/text/title";
import { addLayer } from "../input/layers";
import { addButton } from "../input/targets";
import { setButton } from "../kit/controls";
import { tr } from "../kit/preferences";
import { ui } from "../kit/ui";
import { isGameOpen, setGameOpen } from "../route";

declare const _Gravehand: { AutoStart: boolean };

let isOffered = false;

export function addWayBack(): void {
  const button = ui("Notice").Return;
  addLayer({ root: button, kind: "doorway" });
  addButton(button, "comeBack", () => setGameOpen(true));
}

export function leaveGame(): void {
  isOffered = _Gravehand.AutoStart;
  setGameOpen(false);
  setButton(ui("Notice").Return, tr(TITLE_TEXT.comeBack));
}

export function updateWayBack(): void {
  isOffered &&= !isGameOpen();
  ui("Notice").Return.show(isOffered);
}

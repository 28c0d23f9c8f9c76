import type { PlayingSound } from "../../../emulator/runtime/scene/format";
import { byId, create } from "./dom";

const REFRESH_MS = 200;

/** Platform audio cannot be fetched, so the page names it. */
export function listSounds(playing: () => PlayingSound[], names: Record<string, string> = {}): void {
  const list = byId("sounds");
  const lineOf = ({ id, volume, isLoop }: PlayingSound): string =>
    `${names[id] ?? id}, ${Math.round(volume * 100)}%${isLoop ? ", looping" : ""}`;
  setInterval(() => {
    if (list.hidden) return;
    const lines = playing().map(lineOf);
    if (lines.length === 0) lines.push("Nothing is playing.");
    list.replaceChildren(...lines.map((line) => create("li", {}, line)));
  }, REFRESH_MS);
}

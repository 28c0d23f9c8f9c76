import type { PageOptions } from "../../address";
import type { FrameCost } from "../../controls";
import type { Look } from "../../manifest";
import type { Saves } from "../saves";
import type { Session } from "../session";
import { addressWith, byId, create, setPanelOpen } from "./dom";

function onSwitch(id: string, isOn: boolean, react: (address: string, isOn: boolean) => void): void {
  const box = byId<HTMLInputElement>(id);
  box.checked = isOn;
  box.addEventListener("change", () =>
    react(addressWith({ [id]: box.checked ? "1" : undefined }), box.checked),
  );
}

/** The parts that must work even when the world does not start. */
export function setUpToolbar(title: string, saves: Saves): void {
  document.title = `${title} preview`;
  byId("title").textContent = document.title;
  for (const button of [byId("show-settings"), byId("show-sounds"), byId("show-log")]) {
    button.addEventListener("click", () => setPanelOpen(button, button.ariaExpanded !== "true"));
  }
  byId("reset-saves").addEventListener("click", () => {
    if (confirm("Delete everything that this preview has saved?")) saves.reset();
  });
}

/** Where the toolbar is hidden, stand-ins are owned up to on the picture itself. */
export function showLook({ text, hasStandIns }: Look): void {
  byId("notice").textContent = text;
  if (hasStandIns) byId("frame").append(create("small", { id: "look" }, text));
}

export function connectToolbar(session: Session, options: PageOptions): void {
  const { canvas } = session.parts;
  const players = byId<HTMLSelectElement>("player");
  players.append(
    ...Array.from({ length: options.players }, (_, index) => create("option", {}, `Player ${index + 1}`)),
  );
  players.hidden = options.players === 1;
  players.addEventListener("change", () => {
    session.switchTo(players.selectedIndex + 1);
    canvas.focus();
  });
  onSwitch("phone", options.phone, (address) => location.assign(address));
  onSwitch("ruids", options.ruids, (address, isOn) => {
    history.replaceState(undefined, "", address);
    session.stage.showRuids(isOn);
    canvas.focus();
  });
  session.stage.showRuids(options.ruids);
}

export function showCost({ simulation, scene, drawing }: FrameCost, framesPerSecond: number): void {
  const parts = `scripts ${simulation.toFixed(1)}, scene ${scene.toFixed(1)}, drawing ${drawing.toFixed(1)}`;
  byId("cost").textContent = `${Math.round(framesPerSecond)} fps (ms: ${parts})`;
}

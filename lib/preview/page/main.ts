import wasmAddress from "lua-wasm-bindings/dist/glue/glue-lua-5.3.6.wasm";
import { LuaVm } from "../../emulator/host/vm";
import { type PageOptions, queryOf, readAddress } from "../address";
import { type Controls, DESKTOP, PHONE, PHONE_CSS_WIDTH } from "../controls";
import type { BuildStatus, Manifest } from "../manifest";
import { loadFonts } from "./draw/font";
import { Gallery } from "./draw/gallery";
import { controlsOf } from "./inspect";
import { Machine } from "../machine";
import { byId, showProblem } from "./panels/dom";
import { LogPanel } from "./panels/log";
import { setUpSettings } from "./panels/settings";
import { listSounds } from "./panels/sounds";
import { connectToolbar, setUpToolbar, showCost, showLook } from "./panels/toolbar";
import { Saves } from "./saves";
import { Session } from "./session";

const STEPPED_SEED = 1;

function report(error: unknown): void {
  showProblem(error instanceof Error ? error.message : String(error));
}

/** Reloads after each good build, and shows why a bad one failed over the world that is still running. */
function followBuilds(version: string): void {
  let hasProblem = false;
  new EventSource("builds").addEventListener("message", (event) => {
    const status: BuildStatus = JSON.parse(event.data);
    if (status.problem === undefined && status.version !== version) location.reload();
    else if (status.problem !== undefined || hasProblem) showProblem(status.problem ?? "");
    hasProblem = status.problem !== undefined;
  });
}

async function startSession(
  manifest: Manifest,
  options: PageOptions,
  saves: Saves,
  log: LogPanel,
): Promise<Session> {
  const screen = options.phone ? PHONE : DESKTOP;
  const canvas = byId<HTMLCanvasElement>("screen");
  canvas.style.setProperty("--aspect", String(screen.width / screen.height));
  if (options.phone) canvas.style.setProperty("--widest", `${PHONE_CSS_WIDTH}px`);
  const { players, properties } = options;
  const seed = options.stepped ? STEPPED_SEED : crypto.getRandomValues(new Uint32Array(1))[0];
  const gallery = new Gallery(manifest.pictures);
  const [wasmBinary, brokenPictures] = await Promise.all([
    fetch(wasmAddress).then((response) => response.arrayBuffer()),
    gallery.decode(),
    loadFonts(),
  ]);
  for (const name of brokenPictures)
    log.add({ level: "warning", side: "preview", text: `${name}.svg is not valid SVG.` });
  const machine = new Machine(new LuaVm({ wasmBinary }), manifest, {
    players,
    seed,
    screen,
    properties,
    saves: saves.load(),
  });
  saves.follow(machine);
  byId("waiting").remove();
  canvas.focus();
  return new Session({ machine, gallery, canvas, screen, onLog: (entry) => log.add(entry) });
}

async function start(): Promise<Controls> {
  const status: BuildStatus & { manifest?: Manifest } = await (await fetch("world.json")).json();
  followBuilds(status.version);
  const { manifest } = status;
  // The first good build reloads the page.
  if (!manifest) return new Promise(() => {});
  const saves = new Saves(manifest.savesKey);
  setUpToolbar(manifest.title, saves);
  if (manifest.look) showLook(manifest.look);
  setUpSettings(manifest.settings);
  const options = readAddress(queryOf(location.search), manifest);
  document.body.classList.toggle("bare", options.bare);
  const log = new LogPanel(!options.stepped);
  const session = await startSession(manifest, options, saves, log);
  connectToolbar(session, options);
  listSounds(() => session.parts.machine.playing(session.player), manifest.soundNames);
  if (!options.stepped) session.play(showCost).catch(report);
  return controlsOf(session, log.entries);
}

// A page that the Back button revives has already left its world.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
window.preview = start();
window.preview.catch(report);

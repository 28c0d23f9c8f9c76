import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { Refusal } from "../../refusal";

const SETTING = "GRAVEHAND_CHROMIUM";
const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
  "msedge.exe",
];
const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];
/** Pixi then draws on a 2D canvas, which costs far less than WebGL in software. */
const NO_WEBGL_FLAGS = ["--disable-gpu", "--disable-3d-apis"];

function installedPlaces(): string[] {
  const programFolders = [
    process.env.ProgramFiles,
    process.env["ProgramFiles(x86)"],
    process.env.LOCALAPPDATA,
  ];
  const onWindows = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
  return [
    ...(process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
    ...programFolders.flatMap((folder) => (folder ? onWindows.map((program) => join(folder, program)) : [])),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    chromium.executablePath(),
  ];
}

/** Undefined when there is none. */
export function findChromium(): string | undefined {
  const chosen = process.env[SETTING];
  if (!chosen) return installedPlaces().find((place) => existsSync(place));
  if (!existsSync(chosen)) throw new Refusal(`${SETTING} names ${chosen}, which does not exist.`);
  return chosen;
}

export async function launchChromium({ webgl = false } = {}): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) {
    throw new Refusal(`No Chromium, Chrome or Edge was found. Install one, or put its path in ${SETTING}.`);
  }
  return chromium.launch({ executablePath, args: [...QUIET_FLAGS, ...(webgl ? [] : NO_WEBGL_FLAGS)] });
}

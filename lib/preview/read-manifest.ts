import { resolve } from "node:path";
import { worldImage } from "../emulator/host/image";
import { runtimeLua } from "../emulator/host/runtime-lua";
import { readWorldFiles } from "../emulator/host/world-files";
import { Refusal } from "../refusal";
import { digest } from "../workspace/files";
import type { Manifest } from "./manifest";
import { readSettings } from "./settings";

export interface ManifestOptions extends Pick<Manifest, "title" | "players" | "pictures"> {
  /** The Logic whose inspector properties go by their bare names. */
  mainLogic: string;
}

/** All that the page needs to play a workspace-shaped folder. */
export async function readManifest(
  folder: string,
  { mainLogic, ...options }: ManifestOptions,
): Promise<Manifest> {
  const files = readWorldFiles(folder);
  if (files.length === 0) {
    throw new Refusal(
      `${folder} has no .mlua, .ui or .map file. If it holds TypeScript, build it and preview the output.`,
    );
  }
  const image = worldImage([folder]);
  const settings = readSettings(files, mainLogic);
  return { ...options, savesKey: digest(resolve(folder)), runtime: await runtimeLua(), image, settings };
}

import { statSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../../list-files";
import { Refusal } from "../../refusal";
import { STATE_FOLDER } from "../../workspace/files";
import { readBounded } from "../../workspace/json/read";

export interface WorldFile {
  /** As messages show it. */
  path: string;
  /** The folder that it was found in, and its path from there, with `/`. */
  folder: string;
  name: string;
  bytes: Buffer;
}

export const BUILD_RECORD = `${STATE_FOLDER}/build.json`;
const WANTED = /(?<!\.d)\.(mlua|ui|map|model)$|(^|\/)(WorldConfig\.config|Environment\/config)$/;

/** The scripts and data files at any depth of a folder, and the compiler's record of where they came from. */
export function readWorldFiles(folder: string): WorldFile[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Refusal(`${folder} is not a folder. Give a workspace, or any folder that holds .mlua files.`);
  }
  const names = listFiles(folder).filter((name) => WANTED.test(name));
  if (statSync(join(folder, BUILD_RECORD), { throwIfNoEntry: false })) names.push(BUILD_RECORD);
  return names.map((name) => ({
    path: join(folder, name),
    folder,
    name,
    bytes: readBounded(join(folder, name)),
  }));
}

import { statSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../../list-files";
import { Refusal } from "../../refusal";
import { STATE_FOLDER } from "../../workspace/files";
import { decode } from "../../workspace/json/encoding";
import { parseJson, readBounded, valueAt } from "../../workspace/json/read";

export interface WorldFile {
  /** As messages show it. */
  path: string;
  /** The folder that it was found in, and its path from there, with `/`. */
  folder: string;
  name: string;
  bytes: Buffer;
}

export const BUILD_RECORD = `${STATE_FOLDER}/build.json`;
const WANTED = new RegExp(
  [
    /(?<!\.d)\.mlua$/,
    /\.(ui|map|model|logic|gamelogic|collisiongroupset|material|userdataset|localedataset|stateset|behaviourtree|codeblock)$/,
    /(^|\/)(WorldConfig\.config|Environment\/config|Environment\/NativeScripts\/.*\.d\.mlua)$/,
  ]
    .map(({ source }) => source)
    .join("|"),
);
export const DATA_SET = /\.(user|locale)dataset$/;

/** The scripts and data files at any depth of a folder, and the compiler's record of where they came from. */
export function readWorldFiles(folder: string): WorldFile[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Refusal(`${folder} is not a folder. Give a workspace, or any folder that holds .mlua files.`);
  }
  const all = listFiles(folder);
  const tables = new Set(
    all.filter((name) => DATA_SET.test(name)).map((name) => name.replace(DATA_SET, ".csv")),
  );
  const names = all.filter((name) => WANTED.test(name) || tables.has(name));
  if (statSync(join(folder, BUILD_RECORD), { throwIfNoEntry: false })) names.push(BUILD_RECORD);
  return names.map((name) => ({
    path: join(folder, name),
    folder,
    name,
    bytes: readBounded(join(folder, name)),
  }));
}

export function readJson({ bytes, path }: WorldFile): unknown {
  return parseJson(decode(bytes, path).text, path);
}

/** What is inside the envelope of one of Maker's entries. */
export function readEntry(file: WorldFile): unknown {
  return valueAt(readJson(file), "ContentProto", "Json");
}

export function endingIn(files: WorldFile[], ending: string): WorldFile[] {
  return files.filter(({ name }) => name.endsWith(ending));
}

export function listAt(value: unknown, ...keys: string[]): unknown[] {
  const list = valueAt(value, ...keys);
  return Array.isArray(list) ? list : [];
}

export function textAt(value: unknown, ...keys: string[]): string {
  const text = valueAt(value, ...keys);
  return typeof text === "string" ? text : "";
}

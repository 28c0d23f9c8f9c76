import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../../list-files";
import { JsonDocument } from "../json/document";
import { isOwnable } from "./manifest";

/** What we want in a workspace: the bytes of each file, by its path from the root with forward slashes. */
export type Shipment = ReadonlyMap<string, Buffer>;

/** The scripts, models and UI groups of a built, workspace-shaped folder. */
export function readShipment(folder: string): Map<string, Buffer> {
  return new Map(
    listFiles(folder)
      .filter(isOwnable)
      .map((path) => [path, readFileSync(join(folder, path))]),
  );
}

/** Makes a data file carry the workspace's version, as one that Maker made there would. */
export function stamp(path: string, bytes: Buffer, coreVersion: string): Buffer {
  if (path.endsWith(".mlua")) return bytes;
  const document = new JsonDocument(bytes, path);
  const own = document.find("CoreVersion");
  const inTypeNames = [...document.text.matchAll(/(?<=, MOD\.Core, Version=)[\d.]+/g)];
  return document.rewrite([
    ...(own ? [{ ...own, text: JSON.stringify(coreVersion) }] : []),
    ...inTypeNames.map(({ 0: old, index }) => ({ start: index, end: index + old.length, text: coreVersion })),
  ]);
}

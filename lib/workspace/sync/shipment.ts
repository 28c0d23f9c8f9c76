import { JsonDocument } from "../json/document";

/** What we want in a workspace: the bytes of each file, by its path from the root with forward slashes. */
export type Shipment = ReadonlyMap<string, Buffer>;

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

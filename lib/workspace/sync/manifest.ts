/** The record of what in a workspace is ours. docs/maker.md describes the format. */
import { Refusal } from "../../refusal";
import { STATE_FOLDER } from "../files";
import { decode } from "../json/encoding";
import { isRecord, JsonError, parseJson, unlessRefused, valueAt } from "../json/read";
import type { Settings } from "../settings";
import { DEFAULT_GROUP } from "../ui/generate";
import type { Installed } from "../ui/merge";

export const MANIFEST_PATH = `${STATE_FOLDER}/manifest.json`;
const VERSION = 1;

export interface OwnedFile {
  /** Of the bytes that we shipped. Absent while the file is being replaced. */
  hash?: string;
  /** A file with none of these has been edited. */
  fingerprints: string[];
  /** The defaults that we shipped. Any other value is the creator's choice. */
  settings?: Settings;
  /** An unfinished run was about to create it. */
  isNew?: boolean;
  /** The manifest was lost, so a file that differs may be that of another version. */
  isGuessed?: boolean;
}

export interface OwnedEntity extends Installed {
  fingerprints: string[];
}

export interface MergedFile {
  /** Set when we made the file: the fingerprint of its root entity. */
  createdRoot?: string;
  entities: Record<string, OwnedEntity>;
}

/** A picture of ours that the creator has imported, as it was when sync first saw this upload of it. */
export interface ImportedPicture {
  ruid: string;
  upload: string;
  /** A digest of the file that it was made from. */
  drawing: string;
}

/** Keys are paths from the workspace's root, with forward slashes. */
export interface Manifest {
  files: Record<string, OwnedFile>;
  merged: Record<string, MergedFile>;
  /** Folders that we made, and whether their `.directory` file was there before. */
  folders: Record<string, { hadMetadata: boolean }>;
  /** Scripts that an unfinished sync has yet to give a new modified time. */
  callers: string[];
  /** By id. Absent while nothing is imported. */
  pictures?: Record<string, ImportedPicture>;
}

export function emptyManifest(): Manifest {
  return { files: {}, merged: {}, folders: {}, callers: [] };
}

export function sortedByKey<T>(record: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function writeManifest({ files, merged, folders, callers, pictures = {} }: Manifest): Buffer {
  const manifest = {
    version: VERSION,
    files: sortedByKey(files),
    merged: sortedByKey(merged),
    folders: sortedByKey(folders),
    callers,
    pictures: Object.keys(pictures).length > 0 ? sortedByKey(pictures) : undefined,
  };
  return Buffer.from(`${JSON.stringify(manifest, undefined, 2)}\n`);
}

/** Legal on Windows, and with no way up or out. */
function isPlainPath(path: string): boolean {
  return path.split("/").every((name) => /^[^\p{Cc}<>:"\\|?*]*[^\p{Cc}<>:"\\|?*. ]$/u.test(name));
}

/** The only places where we ever write a file. */
export function isOwnable(path: string): boolean {
  return isPlainPath(path) && /^(RootDesk\/MyDesk\/.+\.(mlua|model)|ui\/[^/]+\.ui)$/.test(path);
}

/** This file is the creator's. What we ship under its name is merged into it, never copied over it. */
export function isMerged(path: string): boolean {
  return path === `ui/${DEFAULT_GROUP}.ui`;
}

const MEND =
  "Nothing was changed. Restore it from version control, or delete it: the next sync then takes over " +
  "the files that match this build, and names any that do not.";

export function readManifest(bytes: Buffer, file: string): Manifest {
  const value = readValue(bytes, file);
  const version = valueAt(value, "version");
  if (typeof version === "number" && version > VERSION) {
    throw new Refusal(
      `${file} has version ${version}, and this Gravehand reads version ${VERSION}. ` +
        "Nothing was changed. Upgrade Gravehand, then try again.",
    );
  }
  const flaw =
    version === VERSION
      ? findFlaw(value, (path) => isOwnable(path) && !isMerged(path))
      : "it has no known version";
  if (flaw) throw new Refusal(`${file} is damaged: ${flaw}. ${MEND}`);
  return value as Manifest;
}

function readValue(bytes: Buffer, file: string): unknown {
  try {
    return parseJson(decode(bytes, file).text, file);
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    throw new Refusal(`${file}:${error.line}:${error.column}: The manifest is not valid JSON. ${MEND}`);
  }
}

type Rule = [section: string, allows: (path: string) => boolean, isValid: (entry: unknown) => boolean];

/** `mayOwn` tells the paths that `files` may list. */
export function findFlaw(manifest: unknown, mayOwn: (path: string) => boolean): string | undefined {
  const rules: Rule[] = [
    ["files", mayOwn, isOwnedFile],
    ["merged", isMerged, isMergedFile],
    ["folders", (path) => isPlainPath(path) && /^(ui|RootDesk(\/.+)?)$/.test(path), isRecord],
  ];
  for (const [section, allows, isValid] of rules) {
    const entries = valueAt(manifest, section);
    if (!isRecord(entries)) return `"${section}" is missing`;
    for (const [path, entry] of Object.entries(entries)) {
      if (!allows(path)) return `it names ${JSON.stringify(path)}, where Gravehand never writes`;
      if (!isValid(entry)) return `the entry for ${path} is not valid`;
    }
  }
  const pictures = valueAt(manifest, "pictures") ?? {};
  if (!isRecord(pictures) || !Object.values(pictures).every(isRecord)) return `"pictures" is not valid`;
  return isStringList(valueAt(manifest, "callers")) ? undefined : `"callers" is not a list of paths`;
}

function isStringList(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

function hasFingerprints(entry: unknown): boolean {
  return isStringList(valueAt(entry, "fingerprints"));
}

function isOwnedFile(entry: unknown): boolean {
  const settings = valueAt(entry, "settings");
  return hasFingerprints(entry) && (settings === undefined || isRecord(settings));
}

function isMergedFile(entry: unknown): boolean {
  const entities = valueAt(entry, "entities");
  return (
    isRecord(entities) && Object.entries(entities).every(([path, entity]) => isOwnedEntity(path, entity))
  );
}

function isOwnedEntity(path: string, entity: unknown): boolean {
  if (!/^\/ui\/[^/]+\/./.test(path) || !hasFingerprints(entity)) return false;
  const found = valueAt(entity, "found");
  if (found === undefined) return true;
  return (
    typeof found === "string" &&
    found.startsWith("{") &&
    valueAt(
      unlessRefused(() => parseJson(found, path)),
      "path",
    ) === path
  );
}

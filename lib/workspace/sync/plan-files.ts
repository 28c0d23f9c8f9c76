/** Plans the files that are wholly ours, and the folders that hold them. */
import { digest } from "../files";
import { fileFingerprints } from "../fingerprint/file";
import { carrySettings, readSettings } from "../settings";
import { signatureChange, type SignatureChange } from "./callers";
import { codeblockOf } from "./clashes";
import { union, type Draft } from "./draft";
import { foldersAbove } from "./inventory";
import type { OwnedFile } from "./manifest";

/** Gives the signatures that the write changes, if any. */
export function planFile(draft: Draft, path: string, shipped: Buffer): SignatureChange | undefined {
  const present = draft.inventory.read(path);
  const known: OwnedFile | undefined = draft.before.files[path];
  const wanted = recordOf(path, shipped, known);
  const { bytes, isWhole } = carrySettings(path, shipped, present ?? Buffer.alloc(0), known?.settings);
  draft.after.files[path] = draft.during.files[path] = wanted;

  // A new build is written even where it only respells the old one, so that its line numbers hold.
  const isCurrent =
    present && (known && known !== wanted ? present.equals(bytes) : matches(path, present, wanted));
  if (isCurrent) return undefined;
  if (!known) refuseStranger(draft, present ? path : codeblockOf(path));

  const fingerprints = union(known?.fingerprints, wanted.fingerprints);
  draft.during.files[path] = { fingerprints, settings: known?.settings };
  draft.writes.push({ action: present ? "update" : "create", path, bytes });
  if (!present) return undefined;
  if (!isWhole || !matches(path, present, { ...known, fingerprints })) draft.backUp(path, present, path);
  return path.endsWith(".mlua") ? signatureChange(present, bytes) : undefined;
}

function recordOf(path: string, shipped: Buffer, known: OwnedFile | undefined): OwnedFile {
  const hash = digest(shipped);
  if (known?.hash === hash) return known;
  return { hash, fingerprints: fileFingerprints(path, shipped), settings: readSettings(path, shipped) };
}

/** Whether the file is as we wrote it, or as Maker has respelled it. */
function matches(path: string, bytes: Buffer, { hash, fingerprints }: OwnedFile): boolean {
  return digest(bytes) === hash || fingerprints.includes(fileFingerprints(path, bytes)[0]);
}

function refuseStranger(draft: Draft, path: string): void {
  if (!draft.inventory.has(path)) return;
  draft.problems.push(
    `${draft.inventory.full(path)}: this name is already taken, by a file that the manifest does not list as ` +
      "Gravehand's. Rename yours in Maker, or delete it if an earlier Gravehand left it.",
  );
}

export function retireFile(draft: Draft, path: string): void {
  const present = draft.inventory.isFile(path) ? draft.inventory.read(path) : undefined;
  if (present && !matches(path, present, draft.before.files[path])) draft.backUp(path, present, path);
  for (const file of new Set([path, codeblockOf(path)])) draft.deleteIfPresent(file);
}

/** Notes the folders that the writes will make, and deletes those of ours that end up empty. */
export function planFolders(draft: Draft, shipped: string[]): void {
  const { inventory, during, after } = draft;
  const needed = new Set(shipped.flatMap(foldersAbove));
  for (const folder of needed) {
    if (!inventory.has(folder))
      during.folders[folder] ??= { hadMetadata: inventory.has(`${folder}.directory`) };
  }
  const deepestFirst = Object.entries(during.folders).sort(([a], [b]) => b.length - a.length);
  for (const [folder, record] of deepestFirst) {
    if (needed.has(folder) || !inventory.below(folder).every((path) => draft.isDeleted(path))) {
      after.folders[folder] = record;
    } else if (!inventory.isFile(folder)) {
      if (inventory.has(folder)) draft.deletions.push({ action: "delete folder", path: folder });
      if (!record.hadMetadata) draft.deleteIfPresent(`${folder}.directory`);
    }
  }
}

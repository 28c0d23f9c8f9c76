/** Plans the files that are wholly ours, and the folders that hold them. */
import { posix } from "node:path";
import { digest } from "../files";
import { fileFingerprints } from "../fingerprint/file";
import { carrySettings, hasChosenSettings, readSettings } from "../settings";
import { signatureChange, type SignatureChange } from "./callers";
import { codeblockOf } from "./clashes";
import { union, type Draft } from "./draft";
import { foldersAbove } from "./inventory";
import type { Manifest, OwnedFile } from "./manifest";

/** Gives the signatures that the write changes, if any. */
export function planFile(draft: Draft, path: string, shipped: Buffer): SignatureChange | undefined {
  const { isForMaker } = draft.ledger;
  const present = draft.inventory.read(path);
  const known = ownedAs(draft, path);
  const wanted = known?.hash === digest(shipped) ? known : recordOf(path, shipped, isForMaker);
  const { bytes, isWhole } = withChoices(draft, path, shipped, known);
  draft.after.files[path] = draft.during.files[path] = wanted;

  // A new build is written even where it only respells the old one, so that its line numbers hold.
  const isCurrent =
    present && (known && known !== wanted ? present.equals(bytes) : matches(path, present, wanted));
  if (isCurrent && !known) draft.adopted.push(path);
  if (isCurrent && (known || !draft.ledger.isAnothers?.(path))) return undefined;
  const stranger = present ? path : codeblockOf(path);
  if (!(present ? known : draft.before.files[path]) && draft.inventory.has(stranger))
    draft.problems.push(draft.inventory.full(stranger) + draft.ledger.refusalOf(stranger));

  const fingerprints = union(known?.fingerprints, wanted.fingerprints);
  const settings = present ? known?.settings : wanted.settings;
  draft.during.files[path] = { fingerprints, settings, isNew: known ? known.isNew : true };
  draft.writes.push({ action: present ? "update" : "create", path, bytes });
  if (!present || !known) return undefined;
  if (isUnverified(known)) draft.backUpUnverified(path, present);
  else if (!isWhole || !matches(path, present, { ...known, fingerprints })) draft.backUp(path, present, path);
  return isForMaker && path.endsWith(".mlua") ? signatureChange(present, bytes) : undefined;
}

export function recordOf(path: string, shipped: Buffer, isForMaker = true): OwnedFile {
  const hash = digest(shipped);
  if (!isForMaker) return { hash, fingerprints: [hash] };
  return { hash, fingerprints: fileFingerprints(path, shipped), settings: readSettings(path, shipped) };
}

/** A path that an unfinished run had only claimed may have been given to a file of the creator's since. */
function ownedAs(draft: Draft, path: string): OwnedFile | undefined {
  const known: OwnedFile | undefined = draft.before.files[path];
  const present = known?.isNew && draft.inventory.read(path);
  return present && !matches(path, present, known) ? undefined : known;
}

/** Ours by name, with no record of what it held. */
function isUnverified({ fingerprints }: OwnedFile): boolean {
  return fingerprints.length === 0;
}

/** The creator's settings come from the script that is there, or from the one that an upgrade moves here. */
function withChoices(
  draft: Draft,
  path: string,
  shipped: Buffer,
  known?: OwnedFile,
): ReturnType<typeof carrySettings> {
  const isNamesake = (other: string): boolean => posix.basename(other) === posix.basename(path);
  const source = known || draft.inventory.has(path) ? path : [...draft.backedUp].find(isNamesake);
  const [present, record] = source ? [draft.inventory.read(source), draft.before.files[source]] : [];
  if (!present || !record || !draft.ledger.isForMaker || isUnverified(record))
    return { bytes: shipped, isWhole: true };
  return carrySettings(path, shipped, present, record.settings);
}

/** Whether the file is as we wrote it, or as Maker has respelled it. */
function matches(path: string, bytes: Buffer, { hash, fingerprints }: OwnedFile): boolean {
  return (
    [hash, ...fingerprints].includes(digest(bytes)) || fingerprints.includes(fileFingerprints(path, bytes)[0])
  );
}

export function retireFile(draft: Draft, path: string): void {
  const present = draft.inventory.isFile(path) ? draft.inventory.read(path) : undefined;
  const known = present ? ownedAs(draft, path) : draft.before.files[path];
  if (!known) return;
  if (present) {
    const isAsShipped = !isUnverified(known) && matches(path, present, known);
    if (isAsShipped && known.settings && hasChosenSettings(path, present, known.settings))
      draft.backUp(path, present, `the settings of ${path}`);
    else if (!isAsShipped && (isUnverified(known) || known.isGuessed)) draft.backUpUnverified(path, present);
    else if (!isAsShipped) draft.backUp(path, present, path);
  }
  for (const file of new Set([path, codeblockOf(path)])) draft.deleteIfPresent(file);
}

/** For files that are ours with no record of who made their folders: those inside MyDesk go once they are empty. */
export function claimFolders({ folders }: Manifest, files: string[]): void {
  for (const folder of files.flatMap(foldersAbove))
    if (folder.startsWith("RootDesk/MyDesk/")) folders[folder] ??= { hadMetadata: false };
}

/** Notes the folders that the writes will make, and deletes those of ours that end up empty. */
export function planFolders(draft: Draft, shipped: string[]): void {
  const { inventory, during, after } = draft;
  claimFolders(during, draft.adopted);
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

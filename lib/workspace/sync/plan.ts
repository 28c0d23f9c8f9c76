/**
 * A sync compares three things: what we ship, what the manifest says we left, and what is there now. Planning
 * reads them and writes nothing, so every refusal comes before the first change. Nothing is carried from one
 * sync to the next but the manifest, so an interrupted sync is mended by planning again.
 */
import { BACKUP_FOLDER, STATE_FOLDER } from "../files";
import { findCallers, type SignatureChange } from "./callers";
import { codeblockOf, findClashes } from "./clashes";
import { Draft, union, type Step } from "./draft";
import { foldersAbove, Inventory, refuseAny } from "./inventory";
import { emptyManifest, isMerged, isOwnable, MANIFEST_PATH, readManifest, writeManifest } from "./manifest";
import { planFile, planFolders, retireFile } from "./plan-files";
import { planMerged } from "./plan-merged";
import { stamp, type Shipment } from "./shipment";
import { readCoreVersion, requireExtendedScripts, requireWorkspace } from "./workspace";

export interface Plan {
  root: string;
  steps: Step[];
  /** What the creator should know: edits that were backed up, and things left in place. */
  notes: string[];
}

const MAX_PATH_LENGTH = 255;

export function planSync(workspace: string, shipment: Shipment): Plan {
  const root = requireWorkspace(workspace);
  requireExtendedScripts(root);
  const version = readCoreVersion(root);
  return plan(root, new Map([...shipment].map(([path, bytes]) => [path, stamp(path, bytes, version)])));
}

export function planRemoval(workspace: string): Plan {
  return plan(requireWorkspace(workspace), new Map());
}

function plan(root: string, shipment: Shipment): Plan {
  const inventory = new Inventory(root);
  const before = inventory.has(MANIFEST_PATH) ? readManifest(root) : emptyManifest();
  const draft = new Draft(inventory, before);
  const shipped = [...shipment.keys()];

  for (const path of Object.keys(before.files)) if (!shipment.has(path)) retireFile(draft, path);
  const changes = [...shipment].flatMap(([path, bytes]) =>
    isMerged(path) ? [] : (planFile(draft, path, bytes) ?? []),
  );
  for (const path of union(shipped.filter(isMerged), Object.keys(before.merged)))
    planMerged(draft, path, shipment.get(path));
  planFolders(draft, shipped);
  planCallers(draft, changes);

  const steps = inOrder(draft, shipment.size === 0);
  refuseAny([
    ...shipped.flatMap((path) => pathProblems(draft, path)),
    ...draft.problems,
    ...findClashes(inventory, shipment, (path) => path in before.files),
    ...steps.map(({ path }) => inventory.obstacleTo(path)),
  ]);
  return { root, steps, notes: draft.notes };
}

/** The creator's own callers count too, but one that cannot be touched is no reason to refuse. */
function planCallers(draft: Draft, changes: SignatureChange[]): void {
  const { inventory, before } = draft;
  if (changes.length + before.callers.length === 0) return;
  const scripts = inventory.files(/^RootDesk\/.*\.mlua$/);
  const sources = new Map(scripts.map((path) => [path, String(inventory.read(path))]));
  const rewritten = new Set([...draft.writes, ...draft.deletions].map(({ path }) => path));
  draft.during.callers = union(before.callers, findCallers(sources, changes)).filter(
    (path) => sources.has(path) && !rewritten.has(path) && !inventory.obstacleTo(path),
  );
}

/** Deletions go before writes, so that a file renamed only in case is not deleted under its new name. */
function inOrder(draft: Draft, isRemoval: boolean): Step[] {
  const { inventory } = draft;
  const touches = draft.during.callers.map((path): Step => ({ action: "touch", path }));
  const changes = [...draft.backups, ...draft.deletions, ...draft.writes, ...touches];
  const record = (bytes: Buffer): Step => ({ action: "record", path: MANIFEST_PATH, bytes });
  const tidy = (path: string): Step => ({ action: "tidy", path });
  const leftovers = inventory.below(STATE_FOLDER).filter((path) => path.endsWith(".tmp"));
  const steps = [
    ...leftovers.map(tidy),
    ...(changes.length > 0 ? [record(writeManifest(draft.during)), ...changes] : []),
  ];

  if (!isRemoval) {
    const manifest = writeManifest(draft.after);
    return changes.length === 0 && inventory.read(MANIFEST_PATH)?.equals(manifest)
      ? steps
      : [...steps, record(manifest)];
  }
  const others = inventory
    .below(STATE_FOLDER)
    .filter((path) => path !== MANIFEST_PATH && !leftovers.includes(path));
  if (inventory.has(BACKUP_FOLDER)) draft.notes.push(`Backups of your edits stay in ${BACKUP_FOLDER}.`);
  const state = others.length + draft.backups.length > 0 ? [MANIFEST_PATH] : [MANIFEST_PATH, STATE_FOLDER];
  return [...steps, ...state.filter((path) => inventory.has(path)).map(tidy)];
}

function pathProblems(draft: Draft, path: string): string[] {
  const { inventory } = draft;
  if (!isOwnable(path))
    return [
      `${path} cannot be synced. Scripts and models go in RootDesk/MyDesk, under names that Windows allows.`,
    ];
  const problems = [...foldersAbove(path), path].flatMap((step) =>
    inventory
      .otherSpellings(step)
      .filter((other) => !draft.isDeleted(other))
      .map(
        (other) =>
          `${inventory.full(other)} differs only in case from ${step}, so Windows takes them for one. Rename it.`,
      ),
  );
  if (inventory.full(codeblockOf(path)).length > MAX_PATH_LENGTH) {
    problems.push(
      `Paths in ${inventory.root} would pass Maker's limit of ${MAX_PATH_LENGTH} characters. Move the workspace to a shorter path.`,
    );
  }
  return problems;
}

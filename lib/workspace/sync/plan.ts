/**
 * A plan compares three things: what we ship, what the ledger says we left, and what is there now. Planning
 * reads them and writes nothing, so every refusal comes before the first change. Nothing is carried from one
 * run to the next but the ledger, so an interrupted run is finished by planning again.
 */
import { BACKUP_FOLDER, STATE_FOLDER } from "../files";
import { findCallers, type SignatureChange } from "./callers";
import { codeblockOf, findClashes } from "./clashes";
import { Draft, union, type Step } from "./draft";
import { foldersAbove, refuseAny, type Inventory } from "./inventory";
import type { Ledger } from "./ledger";
import { isMerged, isOwnable, type Manifest } from "./manifest";
import { planFile, planFolders, retireFile } from "./plan-files";
import { planMerged } from "./plan-merged";
import type { Shipment } from "./shipment";
import { isWorkspace } from "./workspace";

export interface Plan {
  root: string;
  steps: Step[];
  /** What the files to be replaced or deleted held when the plan was made. Undefined: there was no such file. */
  seen: ReadonlyMap<string, Buffer | undefined>;
  /** What the creator should know: edits that were backed up, and things left in place. */
  notes: string[];
}

const MAX_PATH_LENGTH = 255;
const GUARDED: Step["action"][] = ["create", "update", "merge", "record", "delete"];

/** Without a shipment, all that the ledger lists is taken out, and the ledger with it. */
export function makePlan(inventory: Inventory, ledger: Ledger, wanted: Shipment | undefined): Plan {
  const { before } = ledger;
  const draft = new Draft(inventory, ledger);
  const shipment: Shipment = wanted ?? new Map();
  const shipped = [...shipment.keys()];
  const merged = ledger.isForMaker ? shipped.filter(isMerged) : [];

  for (const path of Object.keys(before.files)) if (!shipment.has(path)) retireFile(draft, path);
  const changes = [...shipment].flatMap(([path, bytes]) =>
    merged.includes(path) ? [] : (planFile(draft, path, bytes) ?? []),
  );
  for (const path of union(merged, Object.keys(before.merged))) planMerged(draft, path, shipment.get(path));
  planFolders(draft, shipped);
  planCallers(draft, changes);

  const leftovers = inventory.below(STATE_FOLDER).filter((path) => path.endsWith(".tmp"));
  const steps = [...leftovers.map(tidy), ...(wanted ? updateSteps(draft) : removalSteps(draft, leftovers))];
  refuseAny([
    ...shipped.flatMap((path) => pathProblems(draft, path)),
    ...draft.problems,
    ...findClashes(inventory, shipment, ledger),
    ...steps.map(({ path }) => inventory.obstacleTo(path)),
  ]);
  const guarded = steps.filter(({ action }) => GUARDED.includes(action));
  const seen = new Map(guarded.map(({ path }) => [path, inventory.read(path)]));
  return { root: inventory.root, steps, seen, notes: union(draft.notes) };
}

/** The creator's own callers count too, but one that cannot be touched is no reason to refuse. */
function planCallers(draft: Draft, changes: SignatureChange[]): void {
  const { inventory, before } = draft;
  if (changes.length + before.callers.length === 0) return;
  const scripts = inventory.files(/^RootDesk\/.*\.mlua$/);
  const sources = new Map(scripts.map((path) => [path, inventory.readTextIfAble(path)]));
  const rewritten = new Set([...draft.writes, ...draft.deletions].map(({ path }) => path));
  draft.during.callers = union(before.callers, findCallers(sources, changes)).filter(
    (path) => sources.has(path) && !rewritten.has(path) && !inventory.obstacleTo(path),
  );
}

function tidy(path: string): Step {
  return { action: "tidy", path };
}

function record({ ledger }: Draft, manifest: Manifest): Step & { bytes: Buffer } {
  return { action: "record", path: ledger.path, bytes: ledger.write(manifest) };
}

/** Deletions go before writes, so that a file renamed only in case is not deleted under its new name. */
function changesOf({ backups, deletions, writes, during }: Draft): Step[] {
  const touches = during.callers.map((path): Step => ({ action: "touch", path }));
  return [...backups, ...deletions, ...writes, ...touches];
}

function updateSteps(draft: Draft): Step[] {
  const [changes, last] = [changesOf(draft), record(draft, draft.after)];
  if (changes.length > 0) return [record(draft, draft.during), ...changes, last];
  return draft.inventory.read(last.path)?.equals(last.bytes) ? [] : [last];
}

/** On a full disk, what needs no backup is deleted first, and makes room for what has to be written. */
function removalSteps(draft: Draft, leftovers: string[]): Step[] {
  const { inventory, ledger } = draft;
  const changes = changesOf(draft);
  const isListed = inventory.has(ledger.path);
  const first = changes.filter(
    ({ path }) => isListed && path in draft.before.files && !draft.backedUp.has(path),
  );
  const rest = changes.filter((step) => !first.includes(step));
  const records = draft.writes.length > 0 || (!isListed && changes.length > 0);

  if (inventory.has(BACKUP_FOLDER)) draft.notes.push(`Backups of your edits stay in ${BACKUP_FOLDER}.`);
  const others = inventory
    .below(STATE_FOLDER)
    .filter((path) => path !== ledger.path && !leftovers.includes(path));
  const state = others.length + draft.backups.length > 0 ? [ledger.path] : [ledger.path, STATE_FOLDER];
  return [
    ...first,
    ...(records ? [record(draft, draft.during)] : []),
    ...rest,
    ...state.filter((path) => records || inventory.has(path)).map(tidy),
  ];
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
  if (inventory.full(codeblockOf(path)).length > MAX_PATH_LENGTH && isWorkspace(inventory.root)) {
    problems.push(
      `Paths in ${inventory.root} would pass Maker's limit of ${MAX_PATH_LENGTH} characters. Move the workspace to a shorter path.`,
    );
  }
  return problems;
}

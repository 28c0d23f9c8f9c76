/** Plans our entities in a `.ui` file that is the creator's. */
import { steadyId } from "../files";
import { entityFingerprint } from "../fingerprint/entity";
import { belowRoot, merge } from "../ui/merge";
import { readUiFile, type UiFile } from "../ui/ui-file";
import { union, type Draft } from "./draft";
import type { MergedFile, OwnedEntity } from "./manifest";

/** Without `shipped`, our entities are taken out. */
export function planMerged(draft: Draft, path: string, shipped: Buffer | undefined): void {
  const present = draft.inventory.read(path);
  const source = shipped && readUiFile(shipped, path);
  if (present) return mergeInto(draft, path, present, source);
  if (!source) return;
  record(draft, path, { createdRoot: entityFingerprint(source.root.body), entities: {} }, source, undefined);
  draft.writes.push({ action: "create", path, bytes: shipped });
}

function mergeInto(draft: Draft, path: string, present: Buffer, source: UiFile | undefined): void {
  const host = readUiFile(present, draft.inventory.full(path));
  const known = draft.before.merged[path] ?? { entities: {} };
  const idFor = (entity: string): string => freeId(draft, `${host.root.id} ${entity}`);
  const { bytes, overwritten, left } = merge(host, source, { installed: known.entities, idFor });
  record(draft, path, known, source, host);

  const edited = overwritten.filter(
    (entity) => !known.entities[entity.path]?.fingerprints.includes(entityFingerprint(entity.body)),
  );
  if (edited.length > 0)
    draft.backUp(path, present, `${edited.map((entity) => entity.path).join(", ")} in ${path}`);
  for (const branch of left) {
    draft.notes.push(
      `${branch} stays in ${path}, because you added or deleted entities under it. It is yours now.`,
    );
  }
  const isAsCreated = !source && known.createdRoot === entityFingerprint(host.root.body);
  if (isAsCreated && readUiFile(bytes, path).entities.length === 1) draft.deleteIfPresent(path);
  else if (!bytes.equals(present)) draft.writes.push({ action: "merge", path, bytes });
}

/**
 * Two teammates who each add an entity give it the same id, so that git merges their work. The creator may have
 * kept an earlier one of ours under another name, with that id.
 */
function freeId(draft: Draft, seed: string): string {
  const id = steadyId(seed);
  const theirs = draft.inventory.files(/^ui\/.*\.ui$/).filter((path) => !(path in draft.before.files));
  return theirs.some((path) => draft.inventory.readTextIfAble(path).includes(id)) ? freeId(draft, id) : id;
}

function record(
  draft: Draft,
  path: string,
  known: MergedFile,
  source: UiFile | undefined,
  host: UiFile | undefined,
): void {
  const during: Record<string, OwnedEntity> = {};
  const after: Record<string, OwnedEntity> = {};
  for (const [entityPath, entity] of Object.entries(known.entities))
    during[entityPath] = { ...entity, pending: true };
  for (const wanted of belowRoot(source)) {
    const earlier: OwnedEntity | undefined = known.entities[wanted.path];
    const present = host?.entities.find((entity) => entity.path === wanted.path);
    const fingerprints = [entityFingerprint(wanted.body)];
    // Beside files of ours whose manifest was lost, it came with them.
    const isAdopted =
      present && draft.adopted.length > 0 && fingerprints.includes(entityFingerprint(present.body));
    const found = present && (earlier || isAdopted ? earlier?.found : host?.document.source(present.span));
    after[wanted.path] = { fingerprints, found };
    during[wanted.path] = {
      fingerprints: union(earlier?.fingerprints, fingerprints),
      found,
      pending: present ? undefined : true,
    };
  }
  draft.during.merged[path] = { createdRoot: known.createdRoot, entities: during };
  if (source) draft.after.merged[path] = { createdRoot: known.createdRoot, entities: after };
}

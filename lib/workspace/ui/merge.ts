/**
 * Puts our entities into a creator's `.ui` file, and takes them out again. Ownership goes by branch: a child
 * of the root with all below it. A branch is ours when it has every path that we give it, or last gave it.
 */
import { randomUUID } from "node:crypto";
import { entityFingerprint } from "../fingerprint/entity";
import type { JsonObject } from "../json/write";
import { EntityList } from "./entity-list";
import { isWithin, parentPath, readBody, type UiEntity, type UiFile } from "./ui-file";

/** What an earlier merge left at a path. */
export interface Installed {
  /** The text of an entity that was there before we were. Taking ours out puts it back. */
  found?: string;
  /** An interrupted merge was adding or removing it, so it may be absent. */
  pending?: boolean;
}

export interface MergeOptions {
  /** Gives our entities new ids. */
  fresh?: boolean;
  /** The id of an entity that is added. By default a random one. */
  idFor?: (path: string) => string;
  installed?: Readonly<Record<string, Installed>>;
}

export interface Merged {
  bytes: Buffer;
  added: string[];
  /** Entities of the host whose content was replaced or removed. */
  overwritten: UiEntity[];
  /** Branches that we would have taken out, but that the creator has made their own. */
  left: string[];
}

/** `source` holds what we want in `host`, below its root. Without it, all that is installed is taken out. */
export function merge(host: UiFile, source: UiFile | undefined, options: MergeOptions = {}): Merged {
  if (source && host.root.path !== source.root.path) {
    const mend = `Name the file whose root is ${source.root.path}.`;
    host.document.fail(host.root.span, `This is the group ${host.root.path}. ${mend}`);
  }
  return new Merger(host, source, options).run();
}

export function belowRoot(file: UiFile | undefined): UiEntity[] {
  return file?.entities.filter((entity) => entity !== file.root) ?? [];
}

function branchOf(path: string): string {
  return path.split("/", 4).join("/");
}

class Merger {
  private readonly list: EntityList;
  private readonly installed: Readonly<Record<string, Installed>>;
  private readonly nextOrder = new Map<string, number>();
  private readonly outcome: Omit<Merged, "bytes"> = { added: [], overwritten: [], left: [] };

  constructor(
    private readonly host: UiFile,
    private readonly source: UiFile | undefined,
    private readonly options: MergeOptions,
  ) {
    this.list = new EntityList(host);
    this.installed = options.installed ?? {};
  }

  run(): Merged {
    const paths = [...belowRoot(this.source).map(({ path }) => path), ...Object.keys(this.installed)];
    for (const branch of new Set(paths.map(branchOf))) this.mergeBranch(branch);
    return { ...this.outcome, bytes: this.list.toBytes() };
  }

  private mergeBranch(branch: string): void {
    const present = belowRoot(this.host).filter(({ path }) => isWithin(path, branch));
    const wanted = belowRoot(this.source).filter(({ path }) => isWithin(path, branch));
    const wantedPaths = wanted.map(({ path }) => path);
    const installedPaths = Object.keys(this.installed).filter((path) => isWithin(path, branch));
    const settledPaths = installedPaths.filter((path) => !this.installed[path].pending);
    const isOurs =
      present.length === 0 ||
      [wantedPaths, settledPaths, installedPaths].some(
        (paths) => paths.length > 0 && !flawIn(present, paths),
      );
    if (!isOurs && wanted.length > 0) this.refuse(branch, present, wantedPaths);
    for (const entity of wanted)
      this.put(
        entity,
        present.find(({ path }) => path === entity.path),
      );

    const spare = present.filter(({ path }) => !wantedPaths.includes(path));
    const retired = spare.filter(({ path }) => installedPaths.includes(path));
    const holdsTheirs = spare.some(
      (entity) => !retired.includes(entity) && retired.some(({ path }) => isWithin(entity.path, path)),
    );
    if (isOurs && !holdsTheirs) retired.forEach((entity) => this.takeOut(entity));
    else if (retired.length > 0) this.outcome.left.push(branch);
  }

  private refuse(branch: string, present: UiEntity[], paths: string[]): never {
    const name = branch.slice(branch.lastIndexOf("/") + 1);
    return this.host.document.fail(
      present[0].span,
      `This ${name} is not Gravehand's: ${flawIn(present, paths)}, and ours has ${paths.length} fixed paths. ` +
        `Nothing was changed. Rename or delete ${branch} in Maker, save, and try again.`,
    );
  }

  private put(wanted: UiEntity, present: UiEntity | undefined): void {
    if (!present) return this.add(wanted);
    const differs = entityFingerprint(present.body) !== entityFingerprint(wanted.body);
    if (differs) this.outcome.overwritten.push(present);
    if (!differs && !this.options.fresh) return;
    const id = this.options.fresh ? randomUUID() : present.id;
    this.list.replace(present, this.spell(wanted, id, orderOf(present)));
  }

  /** Goes after the last entity under its nearest ancestor, which keeps the list depth first. */
  private add(wanted: UiEntity): void {
    const parent = parentPath(wanted.path);
    const siblings = this.host.entities.filter(({ path }) => parentPath(path) === parent);
    const order =
      this.nextOrder.get(parent) ?? siblings.reduce((next, s) => Math.max(next, orderOf(s) + 1), 0);
    this.nextOrder.set(parent, order + 1);
    const id = this.options.idFor?.(wanted.path) ?? randomUUID();
    this.list.insertAfter(this.lastUnder(parent), this.spell(wanted, id, order));
    this.outcome.added.push(wanted.path);
  }

  private lastUnder(ancestor: string): UiEntity {
    return (
      this.host.entities.findLast(({ path }) => isWithin(path, ancestor)) ??
      this.lastUnder(parentPath(ancestor))
    );
  }

  private takeOut(entity: UiEntity): void {
    const { found } = this.installed[entity.path];
    if (found === undefined) this.list.remove(entity);
    else if (entityFingerprint(readBody(JSON.parse(found)) ?? {}) === entityFingerprint(entity.body)) return;
    else this.list.replace(entity, found);
    this.outcome.overwritten.push(entity);
  }

  private spell(wanted: UiEntity, id: string, displayOrder: number): string {
    const entity = this.source!.document.spelled(wanted.span) as JsonObject & { jsonString: JsonObject };
    return this.list.spell({ ...entity, id, jsonString: { ...entity.jsonString, displayOrder } });
  }
}

/** Why `present` does not hold each of `paths` exactly once, if it does not. */
function flawIn(present: UiEntity[], paths: string[]): string | undefined {
  for (const path of paths) {
    const count = present.filter((entity) => entity.path === path).length;
    if (count !== 1) return count === 0 ? `it has no ${path}` : `it has ${path} ${count} times`;
  }
  return undefined;
}

function orderOf({ body }: UiEntity): number {
  return Number.isSafeInteger(body.displayOrder) ? Number(body.displayOrder) : 0;
}

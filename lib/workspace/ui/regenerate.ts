import { existsSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../../refusal";
import { readBounded } from "../json/read";
import { DEFAULT_GROUP, writeGroup } from "./generate";
import type { UiGroup } from "./layout";
import { isWithin, readUiFile, type UiEntity } from "./ui-file";

export interface Regenerated {
  path: string;
  bytes: Buffer;
  /** What the file held when this was worked out. */
  present?: Buffer;
  changed: boolean;
}

/** What `<folder>/<group>.ui` should hold. Its entities keep their ids unless `fresh` is set. */
export function regenerate(group: UiGroup, folder: string, fresh: boolean): Regenerated {
  const path = join(folder, `${group.name}.ui`);
  const present = existsSync(path) ? readBounded(path) : undefined;
  const entities = present ? readUiFile(present, path).entities : [];
  if (group.name === DEFAULT_GROUP) refuseCreatorsFile(group, entities, path);
  const ids = new Map(fresh ? [] : entities.map((entity) => [entity.path, entity.id]));
  const bytes = Buffer.from(writeGroup(group, ids));
  return { path, bytes, present, changed: !present?.equals(bytes) };
}

/** Every world has a file of this name, so one may well be copied here. Generating over it would wipe it. */
function refuseCreatorsFile(group: UiGroup, entities: UiEntity[], file: string): void {
  const root = `/ui/${group.name}`;
  const foreign = entities.find(
    ({ path }) => path !== root && !group.children.some(({ name }) => isWithin(path, `${root}/${name}`)),
  );
  if (!foreign) return;
  throw new Refusal(
    `${file} holds ${foreign.path}, which no layout describes. To merge the card hand into a world's own ` +
      `file, name it: gravehand ui "${file}". To generate this one anew, move it away first.`,
  );
}

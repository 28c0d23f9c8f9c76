/** A validator says what is wrong, and starts with the row's name. This adds the file and line. */
import { findNodeAtLocation } from "jsonc-parser";
import type { Change } from "../../lib/overrides/changes";
import { TableSources } from "../../lib/overrides/source-place";
import type { Patch } from "../game/overrides";

export interface Problem {
  /** `TABLE.id.field ...`, or `src/content/<file or folder>: id: ...`. */
  text: string;
  /** The file or folder of src/content to look in first. */
  area: string;
}

const AREA = /^src\/content\/(\S+): /;
const TABLE_PATH = /\b[A-Z][A-Z_]{2,}(?:[.[]\w+\]?)*/;

function read({ text, area }: Problem): { reason: string; path: string[]; isNear(file: string): boolean } {
  const reason = text.replace(AREA, "");
  // In `strike: the cost is -1`, the word after "the" may be a field.
  const row = /^(\w+): (?:the |its )?(\w+)/.exec(reason)?.slice(1);
  const folder = `/src/content/${AREA.exec(text)?.[1] ?? area}`;
  return {
    reason,
    path: row ?? TABLE_PATH.exec(reason)?.[0].match(/\w+/g) ?? [],
    isNear: (file) => file.replaceAll("\\", "/").includes(folder),
  };
}

export function placeInSources(files: string[]): (problem: Problem) => string {
  const sources = new TableSources(files);
  return (problem) => {
    const { reason, path, isNear } = read(problem);
    const place = sources.placeOf(path, isNear);
    return place ? `${place}: ${reason}` : problem.text;
  };
}

/** The change that shares most names with the problem is blamed. */
export function placeInOverrides({ file, changes, schema }: Patch, problem: Problem): string {
  const { reason, path, isNear } = read(problem);
  const words = new Set(reason.match(/\w+/g));
  const keysOf = (change: Change): string[] => [schema.tables[change.table].exportName, ...change.path];
  const leadsThere = (change: Change): boolean => keysOf(change).every((key, index) => key === path[index]);
  const score = (change: Change): number =>
    (leadsThere(change) ? 100 : 0) +
    (words.has(change.path[0]) ? 1 : 0) +
    keysOf(change).filter((key) => words.has(key)).length +
    (isNear(schema.tables[change.table].file) ? 0.5 : 0);
  const blamed = changes.reduce((best, change) => (score(change) > score(best) ? change : best));

  const rest = leadsThere(blamed) ? path.slice(blamed.path.length + 1) : [];
  const keys = rest.map((key) => (/^\d+$/.test(key) ? Number(key) : key));
  const inner = keys.map((_, index) =>
    findNodeAtLocation(blamed.at.parent!.children![1], keys.slice(0, index + 1)),
  );
  return file.faultAt(inner.findLast(Boolean) ?? blamed.at, reason).message;
}

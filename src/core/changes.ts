// A build adds calls of this to the content tables that a creator's overrides file changes.

/** Sets the place that `path` leads to, or without a value removes it. */
export interface Change {
  path: string[];
  value?: unknown;
}

type Row = Record<string, unknown>;

/** Rows may share their parts, so each one on the way is copied before it is changed. */
export function applyChanges(table: object, changes: Change[]): void {
  for (const { path, value } of changes) {
    let row = table as Row;
    for (const key of path.slice(0, -1)) {
      const copy = { ...(row[key] as Row) };
      row[key] = copy;
      row = copy;
    }
    const last = path[path.length - 1];
    if (value === undefined) delete row[last];
    else row[last] = value;
  }
}

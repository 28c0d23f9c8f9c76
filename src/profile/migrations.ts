/** Turns a profile of one format into the next. It gets what was stored, unchecked, and may change it in place. */
export type Migration = (profile: Record<string, unknown>) => Record<string, unknown>;

/**
 * Entry 0 turns format 1 into format 2, and so on: the list's length decides the format that is written. Only ever
 * append, and store a sample of the new format in spec/profile/samples.
 */
export const MIGRATIONS: Migration[] = [];

export function currentFormat(): number {
  return MIGRATIONS.length + 1;
}

export function migrate(profile: unknown, format: number): unknown {
  let migrated = profile as Record<string, unknown>;
  for (const step of MIGRATIONS.slice(format - 1)) migrated = step(migrated);
  return migrated;
}

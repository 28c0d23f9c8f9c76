/** A table's ids in sorted order, the one order that Lua and Node agree on. */
export function idsOf<Id extends string>(table: Readonly<Partial<Record<Id, unknown>>>): Id[] {
  return (Object.keys(table) as Id[]).sort();
}

/** Whether a value from a client or a save names a row of the table. */
export function isIdIn<Id extends string>(table: Readonly<Record<Id, unknown>>, id: unknown): id is Id {
  return typeof id === "string" && table[id as Id] !== undefined;
}

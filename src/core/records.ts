/** A table's ids in sorted order, the one order that Lua and Node agree on. */
export function idsOf<Id extends string>(table: Readonly<Partial<Record<Id, unknown>>>): Id[] {
  return (Object.keys(table) as Id[]).sort();
}

/** Whether a value from a client or a save names a row of the table. */
export function isIdIn<Id extends string>(table: Readonly<Record<Id, unknown>>, id: unknown): id is Id {
  return typeof id === "string" && table[id as Id] !== undefined;
}

/** A copy of plain data that shares nothing with it. */
export function copyOf<Data>(data: Data): Data {
  if (typeof data !== "object") return data;
  if (Array.isArray(data)) return data.map((item) => copyOf(item)) as Data;
  const copy: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(data as object)) copy[key] = copyOf(value);
  return copy as Data;
}

/** A table's ids in sorted order, the one order that Lua and Node agree on. */
export function idsOf<Id extends string>(table: Readonly<Partial<Record<Id, unknown>>>): Id[] {
  return (Object.keys(table) as Id[]).sort();
}

/** Whether a value from a client or a save names a row of the table. */
export function isIdIn<Id extends string>(table: Readonly<Record<Id, unknown>>, id: unknown): id is Id {
  return typeof id === "string" && table[id as Id] !== undefined;
}

/** A copy of plain data that shares nothing with it. */
export function copyOf<Data extends object>(data: Data): Data {
  const copy = new LuaTable();
  for (const [key, value] of pairs(data as LuaTable))
    copy.set(key, type(value) === "table" ? copyOf(value as object) : value);
  return copy as Data;
}

/** An mLua type taken apart: `func<string, List<Entity>> -> boolean` has two arguments and a result. */
export interface TypeName {
  name: string;
  args: TypeName[];
  result?: TypeName;
}

/** Reads the spelling used in api.json and in a parsed script, which is already known to be well formed. */
export function parseTypeName(text: string): TypeName {
  const tokens = text.match(/->|[<>,]|[^\s<>,-]+/g) ?? [];
  let next = 0;
  const accept = (token: string): boolean => tokens[next] === token && ++next > 0;

  function read(): TypeName {
    const type: TypeName = { name: tokens[next++], args: [] };
    if (accept("<")) {
      do type.args.push(read());
      while (accept(","));
      accept(">");
    }
    if (accept("->")) type.result = read();
    return type;
  }
  return read();
}

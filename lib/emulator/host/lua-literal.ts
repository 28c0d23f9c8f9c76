const KEYWORDS = new Set(
  "and break do else elseif end false for function goto if in local nil not or repeat return then true until while".split(
    " ",
  ),
);

function quote(text: string): string {
  // eslint-disable-next-line no-control-regex -- these are exactly what a Lua string cannot hold
  const escaped = text.replace(/["\\\u0000-\u001f]/g, (character) =>
    character === "\n" ? "\\n" : `\\${String(character.charCodeAt(0)).padStart(3, "0")}`,
  );
  return `"${escaped}"`;
}

function numberLiteral(value: number): string {
  if (Number.isFinite(value)) return String(value);
  return Number.isNaN(value) ? "(0/0)" : `(${Math.sign(value)}/0)`;
}

/** Plain data as a Lua expression. Null and undefined are nil, and whole numbers are integers. */
export function toLua(value: unknown): string {
  if (value === null || value === undefined) return "nil";
  if (typeof value === "string") return quote(value);
  if (typeof value === "number") return numberLiteral(value);
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return `{${value.map(toLua).join(",")}}`;
  const fields: string[] = [];
  for (const key of Object.keys(value)) {
    const item = (value as Record<string, unknown>)[key];
    if (item === undefined || item === null) continue;
    fields.push(
      `${/^[A-Za-z_]\w*$/.test(key) && !KEYWORDS.has(key) ? key : `[${quote(key)}]`}=${toLua(item)}`,
    );
  }
  return `{${fields.join(",")}}`;
}

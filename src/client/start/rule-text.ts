import type { Text } from "../../core/text";
import { tr } from "../kit/preferences";

type Values = Record<string, string | number>;

/** A row's numbers by their names, those of a row inside it too. A row that has a name is filled in by that. */
function gather(row: object, values: Values): Values {
  for (const [key, value] of Object.entries(row as Record<string, unknown>)) {
    if (typeof value === "number") values[key] = value;
    if (typeof value !== "object" || Array.isArray(value)) continue;
    const { name } = value as { name?: Text };
    if (name !== undefined) values[key] = tr(name);
    gather(value as object, values);
  }
  return values;
}

/** The rule of one mode's part of a lineage or a Toll. */
export function ruleText(part: { rule: Text }): string {
  return tr(part.rule, gather(part, {}));
}

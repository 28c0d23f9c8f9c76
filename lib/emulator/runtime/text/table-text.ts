/** `TableToString` and `StringToTable`: a line for each entry, with its key and its value each after their type. */
import { type Fields, fail } from "../core/lua";
import { emulationOf } from "../objects/emulation";
import { typeOf } from "../objects/object-type";
import { newValue } from "../values/value-type";

const ESCAPES: Record<string, string> = { "\\": "\\\\", "\t": "\\t", "\n": "\\n" };
const UNESCAPES: Record<string, string> = { "\\\\": "\\", "\\t": "\t", "\\n": "\n" };
const VALUE_TYPES = ["Vector2", "Vector3", "Vector4", "Vector2Int", "Color", "DateTime", "TimeSpan"];

/** Undefined for what the engine leaves out, such as a nested table. */
function write(value: unknown): string | undefined {
  if (typeof value === "string") return `String\t${string.gsub(value, "[\\\t\n]", ESCAPES)[0]}`;
  if (typeof value === "boolean") return `Boolean\t${value ? "True" : "False"}`;
  if (typeof value === "number")
    return math.type(value) === "integer" ? `Int64\t${value}` : string.format("Double\t%.17g", value);
  const { name = "", fields = [] } = typeOf(value) ?? {};
  if (VALUE_TYPES.includes(name))
    return `${name}\t${fields.map((field) => (value as Fields)[field]).join(",")}`;
}

function read(typeName: string, text: string): unknown {
  if (typeName === "String") return string.gsub(text, "\\.", UNESCAPES)[0];
  if (typeName === "Boolean") return text.toLowerCase() === "true";
  if (typeName === "Double" || typeName === "Single") return (tonumber(text) ?? NaN) / 1;
  if (typeName.startsWith("Int")) return tonumber(text);
  if (!VALUE_TYPES.includes(typeName)) return undefined;
  const [value, parts]: [Fields, string[]] = [{}, text.split(",")];
  emulationOf(typeName).fields!.forEach((field, index) => (value[field] = tonumber(parts[index]) ?? 0));
  return newValue(typeName, value);
}

export function tableToString(source: Fields): string {
  const lines: string[] = [];
  for (const [key, value] of pairs(source)) {
    const [keyText, valueText] = [write(key), write(value)];
    if (keyText !== undefined && valueText !== undefined) lines.push(`${keyText}\t${valueText}`);
  }
  table.sort(lines);
  return lines.join("\n");
}

export function stringToTable(text: string): Fields {
  const result: Fields = {};
  for (const [line] of string.gmatch(text, "[^\n]+")) {
    const [keyType, keyText, valueType, valueText] = string.match(line, "^(%w+)\t([^\t]*)\t(%w+)\t(.*)$");
    const key = keyType === undefined ? undefined : read(keyType, keyText);
    if (key === undefined) fail("StringToTable takes what TableToString gives.");
    result[key as string] = read(valueType, valueText);
  }
  return result;
}

/**
 * A setting is a property with a @Description and a plain default. When a creator changes a Logic's setting in
 * Maker's inspector, Maker saves the new value as that default, in our script.
 */
import type { Expression } from "../mlua/ast";
import { parseScript } from "../mlua/parse";
import { findAttribute, type Property, type Script } from "../mlua/script";
import { decode } from "./json/encoding";
import { unlessRefused } from "./json/read";

export type SettingValue = string | number | boolean;
export type Settings = Record<string, SettingValue>;

interface Setting extends Pick<Property, "name" | "type"> {
  value: SettingValue;
  literal: Expression;
  text: string;
}

function literalValue(literal: Expression): SettingValue | undefined {
  if (literal.kind === "Boolean" || literal.kind === "String" || literal.kind === "Number")
    return literal.value;
  const negated = literal.kind === "Unary" && literal.operator === "-" ? literal.operand : undefined;
  return negated?.kind === "Number" ? -negated.value : undefined;
}

export function asSetting(property: Property): Setting | undefined {
  if (!property.default || !findAttribute(property, "Description")) return undefined;
  const { name, type } = property;
  const { value: literal, text } = property.default;
  const value = literalValue(literal);
  const fits = type === "integer" ? Number.isInteger(value) : typeof value === type;
  return value !== undefined && fits ? { name, type, value, literal, text } : undefined;
}

/** Most scripts have no setting, and are not parsed. */
function readIfSettable(path: string, bytes: Buffer): Script | undefined {
  return unlessRefused(() => {
    const text = path.endsWith(".mlua") ? decode(bytes, path).text : "";
    return text.includes("@Description") ? parseScript(text) : undefined;
  });
}

function settingsOf(script: Script | undefined): Setting[] {
  return script?.properties.flatMap((property) => asSetting(property) ?? []) ?? [];
}

export function readSettings(path: string, bytes: Buffer): Settings | undefined {
  const settings = settingsOf(readIfSettable(path, bytes));
  return settings.length > 0
    ? Object.fromEntries(settings.map(({ name, value }) => [name, value]))
    : undefined;
}

/** A script's text with other defaults for its settings. `spell` writes a value as Lua. */
export function withDefaults(text: string, values: Settings, spell: (value: SettingValue) => string): string {
  const changed = settingsOf(parseScript(text)).filter(
    ({ name, value }) => name in values && values[name] !== value,
  );
  return respell(text, changed, ({ name }) => spell(values[name]));
}

function respell(text: string, settings: Setting[], spell: (setting: Setting) => string): string {
  return settings.reduceRight(
    (result, setting) =>
      result.slice(0, setting.literal.start) + spell(setting) + result.slice(setting.literal.end),
    text,
  );
}

export function hasChosenSettings(path: string, bytes: Buffer, defaults: Settings): boolean {
  return Object.entries(readSettings(path, bytes) ?? {}).some(([name, value]) => value !== defaults[name]);
}

/**
 * The script that we ship, with the values that the creator chose: those in `present` that differ from the
 * `defaults` that it was installed with. `isWhole` is false when one of them has no place in it any more.
 */
export function carrySettings(
  path: string,
  shipped: Buffer,
  present: Buffer,
  defaults: Settings = {},
): { bytes: Buffer; isWhole: boolean } {
  const chosen = settingsOf(readIfSettable(path, present)).filter(
    ({ name, value }) => value !== defaults[name],
  );
  const script = chosen.length > 0 ? readIfSettable(path, shipped) : undefined;
  const choiceFor = ({ name, type }: Setting): Setting | undefined =>
    chosen.find((other) => other.name === name && other.type === type);
  const carried = settingsOf(script).filter(choiceFor);
  const text = respell(script?.source ?? "", carried, (setting) => choiceFor(setting)!.text);
  return {
    bytes: carried.length > 0 ? Buffer.from(text) : shipped,
    isWhole: carried.length === chosen.length,
  };
}

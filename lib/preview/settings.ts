import { parseScripts } from "../emulator/host/script-images";
import type { WorldFile } from "../emulator/host/world-files";
import type { SettingValue } from "../emulator/runtime/scene/format";
import type { Property, Script } from "../mlua/script";
import type { Setting } from "./manifest";

const BLANKS: Record<Setting["type"], SettingValue> = { string: "", integer: 0, number: 0, boolean: false };

function initialOf({ default: given }: Property, type: Setting["type"]): SettingValue {
  if (given === undefined) return BLANKS[type];
  if (type === "boolean") return given.text === "true";
  if (type === "string") return given.value.kind === "String" ? given.value.value : "";
  return Number(given.text) || 0;
}

function isInspected({ type, isReadonly, isStatic, attributes }: Property): boolean {
  const isHidden = attributes.some(({ name }) => name === "HideFromInspector");
  return Object.hasOwn(BLANKS, type) && !isReadonly && !isStatic && !isHidden;
}

/** Saves parsing the many scripts, such as linked modules, that have no plain property. UTF-16 is always parsed. */
function mayHaveSettings(bytes: Buffer): boolean {
  return bytes.includes(0) || /property\s+(string|integer|number|boolean)\s/.test(bytes.toString("latin1"));
}

function settingsOf(script: Script, isMain: boolean): Setting[] {
  return script.properties.filter(isInspected).map((property) => {
    const type = property.type as Setting["type"];
    return {
      key: isMain ? property.name : `${script.name}.${property.name}`,
      logic: script.name,
      property: property.name,
      type,
      initial: initialOf(property, type),
      description: String(property.attributes.find(({ name }) => name === "Description")?.args[0] ?? ""),
    };
  });
}

/** The plain inspector properties of a workspace's Logics. Those of `mainLogic` come first, under their bare names. */
export function readSettings(files: WorldFile[], mainLogic: string): Setting[] {
  return parseScripts(files.filter(({ bytes }) => mayHaveSettings(bytes)))
    .parsed.map(({ script }) => script)
    .filter(({ kind }) => kind === "Logic")
    .sort((a, b) => Number(b.name === mainLogic) - Number(a.name === mainLogic))
    .flatMap((script) => settingsOf(script, script.name === mainLogic));
}

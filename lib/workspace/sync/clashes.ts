/** Scripts, UI groups and models each share one namespace with the creator's, whatever folder they are in. */
import { posix } from "node:path";
import { parseJson, unlessRefused, valueAt } from "../json/read";
import type { Inventory } from "./inventory";
import type { Ledger } from "./ledger";
import type { Shipment } from "./shipment";

const NAMED_FILE = /^(RootDesk|Global|ui)\/.*\.(mlua|codeblock|model|ui)$/i;
const SCRIPT_FILE = /^(RootDesk|Global|ui)\/.*\.(mlua|codeblock)$/i;
/** Not the parser: a script with a syntax error further down still holds its name. */
const SCRIPT_HEADER = /\bscript\s+(\w+)/;
const COMMENT_OR_STRING = /--\[(=*)\[[^]*?(?:\]\1\]|$)|--.*|"[^"\n]*"/g;

export function codeblockOf(script: string): string {
  return script.replace(/\.mlua$/, ".codeblock");
}

export function findClashes(inventory: Inventory, shipment: Shipment, ledger: Ledger): string[] {
  const hasData = [...shipment.keys()].some((path) => !path.endsWith(".mlua"));
  const theirs = inventory.files(hasData ? NAMED_FILE : SCRIPT_FILE).filter((path) => {
    const script = path.replace(/\.codeblock$/, ".mlua");
    return (
      !(script in ledger.before.files) && !shipment.has(script) && (script === path || !inventory.has(script))
    );
  });
  if (theirs.length === 0 || shipment.size === 0) return [];
  const claimed = new Map(
    [...shipment]
      .flatMap(([path, bytes]) => namesIn(path, String(bytes)))
      .map((name) => [name.toLowerCase(), name]),
  );
  return theirs.flatMap((path) => {
    const names = namesIn(path, inventory.readTextIfAble(path));
    const taken = names.map((name) => claimed.get(name.toLowerCase())).find((name) => name !== undefined);
    if (!taken) return [];
    return `${inventory.full(path)}: the ${taken} is already taken by this file, and ${ledger.author} needs it. ${ledger.adviceOn(path)}`;
  });
}

/** A file that cannot be read is the creator's affair: it holds no more than its file name. */
function namesIn(path: string, text: string): string[] {
  const { name, ext } = posix.parse(path);
  if (/mlua|codeblock/i.test(ext)) {
    const declared = SCRIPT_HEADER.exec(text.replace(COMMENT_OR_STRING, " "))?.[1];
    return [name, declared ?? name].map((each) => `script name ${each}`);
  }
  const file = unlessRefused(() => parseJson(text, path));
  const [kind, id] = String(valueAt(file, "EntryKey")).split("://");
  const entities = valueAt(file, "ContentProto", "Entities");
  const root = valueAt(Array.isArray(entities) ? entities[0] : undefined, "path");
  return [
    ...(typeof root === "string" ? [`UI group name ${posix.basename(root)}`] : []),
    ...(id === undefined ? [] : [`${kind === "ui" ? "UI group" : "model"} id ${id}`]),
  ];
}

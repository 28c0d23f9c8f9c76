/** Ambient TypeScript declarations of a world's own mLua scripts. */
import { runInNewContext } from "node:vm";
import type { Declaration, Script } from "../mlua/script";
import { type Api, engineApi, findType } from "./api";
import { describeScript } from "./describe";
import { methodLine, propertyLine } from "./typings";

const SCRIPT_BASES = new Map([
  ["Component", "Component"],
  ["Logic", "Logic"],
  ["Event", "EventType"],
  ["Struct", "Struct"],
]);
/** TypeScript's own types, beyond JavaScript's globals. */
const TYPESCRIPT_NAMES =
  /^(Record|Partial|Required|Readonly|Pick|Omit|Exclude|Extract|Iterator|Iterable|Type|Valid|Lifecycle|Struct)$/;
const ECMASCRIPT_GLOBALS = new Set<string>(runInNewContext("Object.getOwnPropertyNames(globalThis)"));

function isTaken(name: string): boolean {
  return (
    findType(engineApi(), name) !== undefined || ECMASCRIPT_GLOBALS.has(name) || TYPESCRIPT_NAMES.test(name)
  );
}

function docOf({ hints, attributes }: Declaration): string {
  const hinted = hints.map((hint) => /^description\s+"?(.*?)"?\s*$/.exec(hint)?.[1]).find(Boolean);
  const words = hinted ?? attributes.find(({ name }) => name === "Description")?.args[0];
  return words === undefined ? "" : `/** ${String(words).replaceAll("*/", "* /")} */\n`;
}

function declaration(api: Api, script: Script): string {
  const { name, kind } = script;
  const type = describeScript(script);
  const owner = { api, name, type };
  const docs = new Map(
    [...script.properties, ...script.methods].map((member) => [member.name, docOf(member)]),
  );
  // Of two comments an editor shows the last, and the creator's words say more than the ExecSpace.
  const documented = (member: string, line: string): string =>
    docs.get(member) ? docs.get(member) + line.replace(/^\/\*\*.*?\*\/ /, "") : line;
  const members = [
    ...(type.properties ?? []).map((each) => documented(each.name, propertyLine(owner, each))),
    ...(type.methods ?? []).map((each) => documented(each.name, methodLine(owner, each))),
  ];
  const parent = script.parent && findType(api, script.parent) ? script.parent : SCRIPT_BASES.get(kind);
  const className = isTaken(name) ? `World${name}` : name;
  const body = members.map((member) => `${member.replace(/^/gm, "  ")}\n`).join("");
  const instance =
    kind === "Logic" && !findType(engineApi(), name)?.kind.match(/Logic|Service/)
      ? `declare const _${name}: ${className};\n`
      : "";
  return `${docOf(script)}declare class ${className}${parent ? ` extends ${parent}` : ""} {\n${body}}\n${instance}`;
}

/** A script named like a type of the engine or of TypeScript, such as `Map`, has the type `WorldMap`. */
export function scriptTypings(scripts: Script[]): string {
  const byName = new Map(scripts.map((script) => [script.name, script]));
  const named = [...byName.values()].filter(({ name }) => !isTaken(name));
  const types = Object.fromEntries(named.map((script) => [script.name, describeScript(script)]));
  const api = { ...engineApi(), types: { ...engineApi().types, ...types } };
  return [...byName.values()].map((script) => declaration(api, script)).join("");
}

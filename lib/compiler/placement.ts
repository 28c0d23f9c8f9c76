import { posix } from "node:path";
import { engineApi, findType } from "../msw/api";
import { RUNTIME_ID, type Layout } from "./layout";
import type { PrintedLine } from "./lua/lines";
import { pascalCase, toAscii } from "./lua/names";
import { LOADED_MODULES, methodKey, replaceMarks } from "./module-calls";
import type { CompiledModule } from "./unit";

/** Real worlds have at most 168 Logics, so a guest adds few. The rest of 60 is left for its own scripts and for splits. */
const MOST_FOLDERS = 40;
/** The largest script seen in a real world has 151 KB. */
const MOST_BYTES = 145_000;
/** What a method's head and end add to its body, generously. */
const METHOD_BYTES = 120;

export interface ModuleMethod {
  module: CompiledModule;
  part: number;
  key: string;
  name: string;
}

/** A generated Logic, and the modules that it holds. */
export interface ModuleLogic {
  name: string;
  /** Below `Modules/`. */
  folder: string;
  methods: ModuleMethod[];
}

function methodsOf(module: CompiledModule, name: string): ModuleMethod[] {
  return module.parts.map((_, part) => ({
    module,
    part,
    key: methodKey(module.id, part),
    name: part === 0 ? name : `${name}_${part}`,
  }));
}

/** One Logic for each module, with a `Load` method. */
export function placeApart(modules: CompiledModule[], { prefix }: Layout): ModuleLogic[] {
  return modules.map((module) => {
    const { id } = module;
    const name = posix.dirname(id) === RUNTIME_ID ? `Lib_${toAscii(posix.basename(id))}` : `_${toAscii(id)}`;
    return { name: prefix + name, folder: "", methods: methodsOf(module, "Load") };
  });
}

/** Names that differ only in case are one file on Windows. */
function claim(wanted: string, isTaken: (name: string) => boolean, claimed: Set<string>): string {
  let name = wanted;
  for (let count = 2; isTaken(name) || claimed.has(name.toLowerCase()); count++) name = wanted + count;
  claimed.add(name.toLowerCase());
  return name;
}

/** The engine calls `On…` methods by itself, and a Logic inherits others. */
function methodName(path: string): string {
  const name = pascalCase(path);
  const { methods = [], properties = [] } = findType(engineApi(), "Logic")!;
  const isEngines = /^On[A-Z]/.test(name) || [...methods, ...properties].some((each) => each.name === name);
  return isEngines || name === LOADED_MODULES || !/^[A-Z]/.test(name) ? `Load${name}` : name;
}

function bytesOf(lines: PrintedLine[], prefix: string): number {
  const text = lines.map((line) => line.text).join("\r\n");
  return Buffer.byteLength(replaceMarks(text, (key) => `_${prefix}${toAscii(key)}:Load99`)) + METHOD_BYTES;
}

/** The modules of each folder. Where there are too many folders, the deepest and smallest join their parents. */
function groupByFolder(modules: CompiledModule[]): Map<string, CompiledModule[]> {
  const groups = new Map<string, CompiledModule[]>();
  const add = (folder: string, added: CompiledModule[]): unknown =>
    groups.set(folder, [...(groups.get(folder) ?? []), ...added]);
  const depthOf = (folder: string): number => (folder === "." ? 0 : folder.split("/").length);
  for (const module of modules) add(posix.dirname(module.id), [module]);
  while (groups.size > MOST_FOLDERS) {
    const [[folder, members]] = [...groups].sort(
      ([a, inA], [b, inB]) => depthOf(b) - depthOf(a) || inA.length - inB.length,
    );
    groups.delete(folder);
    add(posix.dirname(folder), members);
  }
  return groups;
}

/** One Logic for each folder, or several for a large one, with a method for each module. `root` is the id of the build's own folder. */
export function placeByFolder(
  modules: CompiledModule[],
  { prefix }: Layout,
  root: string,
  claimed: Set<string>,
): ModuleLogic[] {
  const isEngines = (name: string): boolean => findType(engineApi(), name) !== undefined;
  return [...groupByFolder(modules)].flatMap(([id, members]) => {
    const folder = id === RUNTIME_ID ? posix.join(root, "runtime") : id;
    const names = new Set<string>();
    const methods = members.flatMap((module) => {
      const path = id === "." ? module.id : module.id.slice(id.length + 1);
      return methodsOf(
        module,
        claim(methodName(path), () => false, names),
      );
    });
    const logics: ModuleLogic[] = [];
    let room = 0;
    for (const method of methods) {
      const bytes = bytesOf(method.module.parts[method.part], prefix);
      if (bytes > room) {
        const name = claim(prefix + (pascalCase(folder) || "Modules"), isEngines, claimed);
        logics.push({ name, folder, methods: [] });
        room = MOST_BYTES;
      }
      logics.at(-1)!.methods.push(method);
      room -= bytes;
    }
    return logics;
  });
}

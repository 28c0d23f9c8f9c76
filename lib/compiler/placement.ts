import { posix } from "node:path";
import { engineApi, findType } from "../msw/api";
import { RUNTIME_ID, type Layout } from "./layout";
import type { PrintedLine } from "./lua/lines";
import { pascalCase, toAscii } from "./lua/names";
import { LOADED_MODULES, methodKey, replaceMarks } from "./module-calls";
import type { CompiledModule } from "./unit";

/** Real worlds have at most 168 Logics, so a guest adds few. */
const MOST_LOGICS = 60;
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

/** The modules that share a folder, and how many Logics they fill. */
interface Group {
  folder: string;
  modules: CompiledModule[];
  logicCount: number;
}

type Sizes = Map<CompiledModule, number[]>;

/** For each method in turn, whether it no longer fits and so begins a Logic. */
function findStarts(modules: CompiledModule[], sizes: Sizes): boolean[] {
  let room = 0;
  return modules
    .flatMap((module) => sizes.get(module)!)
    .map((bytes) => {
      const starts = bytes > room;
      room = (starts ? MOST_BYTES : room) - bytes;
      return starts;
    });
}

/** A group for each folder. While they fill more than `most` Logics, the deepest and smallest join their parents. */
function groupByFolder(modules: CompiledModule[], sizes: Sizes, most: number): Group[] {
  const groups = new Map<string, Group>();
  const add = (folder: string, added: CompiledModule[]): void => {
    const members = [...(groups.get(folder)?.modules ?? []), ...added];
    const logicCount = findStarts(members, sizes).filter(Boolean).length;
    groups.set(folder, { folder, modules: members, logicCount });
  };
  const depthOf = ({ folder }: Group): number => (folder === "." ? 0 : folder.split("/").length);
  const total = (): number => [...groups.values()].reduce((sum, { logicCount }) => sum + logicCount, 0);
  for (const module of modules) add(posix.dirname(module.id), [module]);
  while (groups.size > 1 && total() > most) {
    const [joining] = [...groups.values()].sort(
      (a, b) => depthOf(b) - depthOf(a) || a.modules.length - b.modules.length,
    );
    groups.delete(joining.folder);
    add(posix.dirname(joining.folder), joining.modules);
  }
  return [...groups.values()];
}

/** What a build has before its modules are placed. */
export interface Site {
  /** The id of the build's own folder. */
  root: string;
  /** The names of scripts, in lower case. */
  claimed: Set<string>;
  /** How many of its script classes are Logics. */
  ownLogics: number;
}

/** One Logic for each folder, or several for a large one, with a method for each module. */
export function placeByFolder(modules: CompiledModule[], { prefix }: Layout, site: Site): ModuleLogic[] {
  const isEngines = (name: string): boolean => findType(engineApi(), name) !== undefined;
  const sizes: Sizes = new Map(
    modules.map((each) => [each, each.parts.map((part) => bytesOf(part, prefix))]),
  );
  const groups = groupByFolder(modules, sizes, MOST_LOGICS - site.ownLogics);
  return groups.flatMap(({ folder: id, modules: members }) => {
    const folder = id === RUNTIME_ID ? posix.join(site.root, "runtime") : id;
    const names = new Set<string>();
    const methods = members.flatMap((module) => {
      const path = id === "." ? module.id : module.id.slice(id.length + 1);
      return methodsOf(
        module,
        claim(methodName(path), () => false, names),
      );
    });
    const logics: ModuleLogic[] = [];
    findStarts(members, sizes).forEach((starts, at) => {
      if (starts) {
        const name = claim(prefix + (pascalCase(folder) || "Modules"), isEngines, site.claimed);
        logics.push({ name, folder, methods: [] });
      }
      logics.at(-1)!.methods.push(methods[at]);
    });
    return logics;
  });
}

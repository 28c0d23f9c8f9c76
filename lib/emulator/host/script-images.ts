import { parseScript } from "../../mlua/parse";
import { findAttribute, type Method, type Property, type Script } from "../../mlua/script";
import { MluaSyntaxError } from "../../mlua/syntax-error";
import { translateScript } from "../../mlua/translate";
import { engineApi, findType } from "../../msw/api";
import { Refusal } from "../../refusal";
import { decode } from "../../workspace/json/encoding";
import { valueAt } from "../../workspace/json/read";
import type { ScriptImage, ScriptMethod, ScriptProperty, WorldImage } from "../runtime/image";
import { meaninglessScripts, type ScriptFile } from "./script-faults";
import { BUILD_RECORD, readJson, type WorldFile } from "./world-files";

interface BuiltScript {
  source: string;
  module?: string;
  methods?: { name: string; source: string; module?: string; line: number }[];
  lines: number[];
}

type ParsedFile = WorldFile & ScriptFile;

/** The scripts that can be read, and why the others cannot. */
export function parseScripts(files: WorldFile[]): { parsed: ParsedFile[]; faults: string[] } {
  const parsed: ParsedFile[] = [];
  const faults: string[] = [];
  for (const file of files.filter(({ name }) => /(?<!\.d)\.mlua$/.test(name))) {
    try {
      parsed.push({ ...file, script: parseScript(decode(file.bytes, file.path).text) });
    } catch (error) {
      if (error instanceof MluaSyntaxError) faults.push(`${file.path}:${error.message}`);
      else if (error instanceof Refusal) faults.push(error.message);
      else throw error;
    }
  }
  return { parsed, faults };
}

function propertyImage(property: Property): ScriptProperty {
  const { name, type, isReadonly } = property;
  const toOwner = findAttribute(property, "TargetUserSync") ? "owner" : undefined;
  return {
    name,
    type,
    readonly: isReadonly || undefined,
    sync: findAttribute(property, "Sync") ? "all" : toOwner,
  };
}

function methodImage({ name, params, execSpace }: Method): ScriptMethod {
  return { name, execSpace, params: params.map((param) => ({ name: param.name, type: param.type })) };
}

function handlerImage(handler: Method): ScriptMethod {
  return {
    ...methodImage(handler),
    sender: findAttribute(handler, "EventSender")?.args.map(String) ?? ["Self"],
  };
}

function builtImage({ source, module, methods, lines }: BuiltScript): Partial<ScriptImage> {
  const files = methods ?? [{ name: "Load", source, module, line: 1 }];
  const loaders = files.flatMap(({ name, module }) => (module === undefined ? [] : [[module, name]]));
  return { loaders: loaders.length > 0 ? Object.fromEntries(loaders) : undefined, source: { files, lines } };
}

const LOADER = /method any (\w+)\(\)\s+(?:--.*\s+)*if self\.Modules\["([^"]+)"\]/g;

/** A synced workspace has no build record, but each method of a bundle names its module. */
function loadersIn(source: string): ScriptImage["loaders"] {
  const loaders = [...source.matchAll(LOADER)].map(([, method, module]) => [module, method]);
  return loaders.length > 0 ? Object.fromEntries(loaders) : undefined;
}

function scriptImage({ script, path }: ScriptFile, built: BuiltScript | undefined): ScriptImage {
  return {
    name: script.name,
    kind: script.kind,
    parent: script.parent,
    file: path,
    ...(built?.lines ? builtImage(built) : { loaders: loadersIn(script.source) }),
    properties: script.properties.map(propertyImage),
    methods: [...script.methods.map(methodImage), ...script.handlers.map(handlerImage)],
    code: translateScript(script),
  };
}

function lineageFault({ script, path }: ScriptFile, byName: Map<string, ScriptFile>): string | undefined {
  const seen = new Set([script.name]);
  for (let link: Script | undefined = script; link?.parent; link = byName.get(link.parent)?.script) {
    const { name, parent } = link;
    if (findType(engineApi(), parent)) return undefined;
    if (seen.has(parent)) return `${path}: ${name} extends itself, through ${parent}. Break the circle.`;
    if (!byName.has(parent))
      return `${path}: ${name} extends ${parent}, which does not exist. Add its script to the folder.`;
    seen.add(parent);
  }
}

/** As in Maker, a script that cannot be loaded is left out, with those that extend it, and the rest play on. */
export function scriptImages(files: WorldFile[]): Pick<WorldImage, "scripts" | "faults"> {
  const { parsed, faults } = parseScripts(files);
  const byName = new Map<string, ParsedFile>();
  for (const file of parsed) {
    const { name } = file.script;
    const twin = byName.get(name);
    if (twin) faults.push(`${file.path}: the name ${name} is taken by ${twin.path}. Rename or remove one.`);
    else byName.set(name, file);
  }
  const drop = (found: [ScriptFile, string | undefined][]): void => {
    for (const [{ script }, fault] of found) if (fault && byName.delete(script.name)) faults.push(fault);
  };
  const dropOrphans = (): void =>
    drop([...byName.values()].map((file) => [file, lineageFault(file, byName)]));
  dropOrphans();
  drop(meaninglessScripts([...byName.values()]));
  dropOrphans();
  const records = new Map(
    files.filter(({ name }) => name === BUILD_RECORD).map((file) => [file.folder, readJson(file)]),
  );
  const scripts = [...byName.values()].map((file) =>
    scriptImage(file, valueAt(records.get(file.folder), "scripts", file.name) as BuiltScript | undefined),
  );
  return { scripts, faults };
}

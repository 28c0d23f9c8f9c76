import { parseScript } from "../../mlua/parse";
import { findAttribute, type Method, type Property, type Script } from "../../mlua/script";
import { MluaSyntaxError } from "../../mlua/syntax-error";
import { translateScript } from "../../mlua/translate";
import { engineApi, findType } from "../../msw/api";
import { Refusal } from "../../refusal";
import { decode } from "../../workspace/json/encoding";
import { parseJson, valueAt } from "../../workspace/json/read";
import type { ScriptImage, ScriptMethod, ScriptProperty } from "../runtime/image";
import { refuseMeaningless, type ScriptFile } from "./script-faults";
import { BUILD_RECORD, type WorldFile } from "./world-files";

interface BuiltScript {
  source: string;
  module?: string;
  methods?: { name: string; source: string; module?: string; line: number }[];
  lines: number[];
}

export function readJson({ bytes, path }: WorldFile): unknown {
  return parseJson(decode(bytes, path).text, path);
}

function parse({ bytes, path }: WorldFile): Script {
  try {
    return parseScript(decode(bytes, path).text);
  } catch (error) {
    throw error instanceof MluaSyntaxError ? new Refusal(`${path}:${error.message}`) : error;
  }
}

export function parseScripts(files: WorldFile[]): (WorldFile & ScriptFile)[] {
  return files.filter(({ name }) => name.endsWith(".mlua")).map((file) => ({ ...file, script: parse(file) }));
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

function scriptImage({ script, path }: ScriptFile, built: BuiltScript | undefined): ScriptImage {
  return {
    name: script.name,
    kind: script.kind,
    parent: script.parent,
    file: path,
    ...(built?.lines && builtImage(built)),
    properties: script.properties.map(propertyImage),
    methods: [...script.methods.map(methodImage), ...script.handlers.map(handlerImage)],
    code: translateScript(script),
  };
}

function refuseBrokenLineage(script: ScriptImage, byName: Map<string, ScriptImage>): void {
  const seen = new Set([script.name]);
  for (let link: ScriptImage | undefined = script; link?.parent; link = byName.get(link.parent)) {
    const { file, name, parent } = link;
    if (seen.has(parent))
      throw new Refusal(`${file}: ${name} extends itself, through ${parent}. Break the circle.`);
    if (!byName.has(parent) && !findType(engineApi(), parent)) {
      throw new Refusal(
        `${file}: ${name} extends ${parent}, which does not exist. Add its script to the folder.`,
      );
    }
    seen.add(parent);
  }
}

export function scriptImages(files: WorldFile[]): ScriptImage[] {
  const records = new Map(
    files.filter(({ name }) => name === BUILD_RECORD).map((file) => [file.folder, readJson(file)]),
  );
  const byName = new Map<string, ScriptImage>();
  const parsed = parseScripts(files);
  for (const file of parsed) {
    const script = scriptImage(
      file,
      valueAt(records.get(file.folder), "scripts", file.name) as BuiltScript | undefined,
    );
    const twin = byName.get(script.name);
    if (twin)
      throw new Refusal(
        `${file.path}: the name ${script.name} is taken by ${twin.file}. Rename or remove one.`,
      );
    byName.set(script.name, script);
  }
  for (const script of byName.values()) refuseBrokenLineage(script, byName);
  refuseMeaningless(parsed);
  return [...byName.values()];
}

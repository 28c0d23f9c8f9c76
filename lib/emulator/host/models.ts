/** Turns Maker's .model files into entity templates. */
import { engineApi, findType, lineage } from "../../msw/api";
import { Refusal } from "../../refusal";
import { valueAt } from "../../workspace/json/read";
import type { ComponentTemplate, EntityTemplate } from "../runtime/image";
import { entityTemplate, STOCK_ALIASES, STOCK_MODELS } from "./stock";
import { listAt, readEntry, textAt, type WorldFile } from "./world-files";

export type Models = Record<string, EntityTemplate | undefined>;
/** The component and property behind each name that a model's inspector shows. */
export type Aliases = Map<string, { type: string; property: string }>;

/** Lua reads a literal only so deep. */
const MAX_DEPTH = 64;
const PLATFORM_MOBILE = 2;
/** Saved, and acted on, although no script can read them by these names. */
const UNDECLARED = ["IsLocalizationKey", "IsInstanceMap"];

export function shortName(typeName: unknown): string {
  const [fullName] = String(typeName).split(",", 1);
  return fullName.slice(fullName.lastIndexOf(".") + 1);
}

function isScript({ type }: ComponentTemplate): boolean {
  return !findType(engineApi(), type);
}

/** Drops the type names with which a model wraps its values. */
export function plainValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plainValue);
  if (typeof value !== "object" || value === null) return value;
  if ("$values" in value) return plainValue(value.$values);
  const fields = Object.entries(value).filter(([key]) => key !== "$type");
  return Object.fromEntries(fields.map(([key, item]) => [key, plainValue(item)]));
}

const keptNames = new Map<string, Set<string>>();

/** The names worth keeping of an engine component's values. Undefined for a script, which keeps all. */
function keptOf(type: string): Set<string> | undefined {
  const api = engineApi();
  if (findType(api, type) && !keptNames.has(type)) {
    const properties = lineage(api, type).flatMap((owner) => api.types[owner].properties ?? []);
    keptNames.set(type, new Set([...UNDECLARED, ...properties.map(({ name }) => name)]));
  }
  return keptNames.get(type);
}

/** Leaves out what no script can read, such as a map's footholds. */
export function componentTemplate(type: string, values: Record<string, unknown>): ComponentTemplate {
  const kept = keptOf(type);
  const saved: Record<string, unknown> = {};
  for (const name of Object.keys(values)) if (kept?.has(name) ?? name !== "@type") saved[name] = values[name];
  if (values.MobileOnly === true) saved.ActivePlatform = PLATFORM_MOBILE;
  return { type, saved };
}

export function savedIn(model: EntityTemplate | undefined, type: string): Record<string, unknown> {
  return model?.components.find((component) => component.type === type)?.saved ?? {};
}

export function markScripts(template: EntityTemplate, path: string, depth = 0): EntityTemplate {
  if (depth > MAX_DEPTH)
    throw new Refusal(`${path}: entities are nested over ${MAX_DEPTH} deep. Flatten them.`);
  const children = template.children.map((child) => markScripts(child, path, depth + 1));
  return {
    ...template,
    children,
    scripted: template.components.some(isScript) || children.some((child) => child.scripted),
  };
}

interface Model {
  template: EntityTemplate;
  aliases: Aliases;
}

function aliasesOf(model: unknown, inherited: Aliases = STOCK_ALIASES): Aliases {
  const aliases = new Map(inherited);
  for (const alias of listAt(model, "Properties")) {
    const target = valueAt(alias, "Link", "Target", "type") ?? valueAt(alias, "Link", "Target");
    aliases.set(textAt(alias, "Name"), {
      type: shortName(target),
      property: textAt(alias, "Link", "Property"),
    });
  }
  return aliases;
}

/** A value names its component, or an alias. */
function modelValues(model: unknown, aliases: Aliases, type: string): Record<string, unknown> {
  const entries = listAt(model, "Values").flatMap((value) => {
    const [target, name] = [textAt(value, "TargetType"), textAt(value, "Name")];
    const link = target ? { type: shortName(target), property: name } : aliases.get(name);
    return link?.type === type ? [[link.property, plainValue(valueAt(value, "Value"))]] : [];
  });
  return Object.fromEntries(entries);
}

function readModel(model: unknown, baseOf: (id: string) => Model | undefined): Model {
  const base = baseOf(textAt(model, "BaseModelId").toLowerCase());
  const aliases = aliasesOf(model, base?.aliases);
  const types = new Set([
    ...(base?.template.components ?? []).map(({ type }) => type),
    ...listAt(model, "Components").map(shortName),
  ]);
  const children: EntityTemplate[] = [];
  const parts = new Map<string, EntityTemplate>();
  for (const child of listAt(model, "Children")) {
    const { template } = readModel(valueAt(child, "Model"), baseOf);
    const part = { ...template, id: textAt(child, "Id"), name: textAt(child, "Name") };
    (parts.get(textAt(child, "ParentId"))?.children ?? children).push(part);
    parts.set(part.id, part);
  }
  const components = [...types].map((type) =>
    componentTemplate(type, { ...savedIn(base?.template, type), ...modelValues(model, aliases, type) }),
  );
  const { Enable, Visible } = modelValues(model, aliases, "MODEntity");
  const id = textAt(model, "Id").toLowerCase();
  const flags = { enable: Enable !== false, visible: Visible !== false };
  return {
    aliases,
    template: entityTemplate({
      id,
      modelId: id,
      name: textAt(model, "Name"),
      ...flags,
      components,
      children,
    }),
  };
}

/** The engine's own models and the files', by lower-case id. */
export function readModels(files: WorldFile[]): Models {
  const pending = new Map<string, { model: unknown; path: string }>();
  for (const file of files) {
    const entry = readEntry(file);
    // A model made from MapleStory's resources wraps the real one.
    const model = valueAt(entry, "Target") ?? entry;
    pending.set(textAt(model, "Id").toLowerCase(), { model, path: file.path });
  }
  const read = new Map<string, Model>(
    Object.entries(STOCK_MODELS).map(([id, template]) => [id, { template, aliases: STOCK_ALIASES }]),
  );
  const resolve = (id: string): Model | undefined => {
    const source = pending.get(id);
    pending.delete(id);
    if (source && id) {
      const { template, aliases } = readModel(source.model, resolve);
      read.set(id, { template: markScripts(template, source.path), aliases });
    }
    return read.get(id);
  };
  for (const id of [...pending.keys()]) resolve(id);
  return Object.assign(
    Object.create(null),
    Object.fromEntries([...read].map(([id, { template }]) => [id, template])),
  );
}

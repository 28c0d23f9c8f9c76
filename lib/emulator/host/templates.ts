/** Turns Maker's .model, .ui and .map files into the entity templates of a world image. */
import { engineApi, findProperty, findType } from "../../msw/api";
import { Refusal } from "../../refusal";
import { isRecord, valueAt } from "../../workspace/json/read";
import { parentPath, readBody } from "../../workspace/ui/ui-file";
import type { ComponentTemplate, EntityTemplate } from "../runtime/image";
import { readJson } from "./script-images";
import { entityTemplate, STOCK_MODELS } from "./stock";
import type { WorldFile } from "./world-files";

export type Models = Record<string, EntityTemplate | undefined>;

/** Lua reads a literal only so deep. */
const MAX_DEPTH = 64;
const PLATFORM_MOBILE = 2;

function listAt(value: unknown, ...keys: string[]): unknown[] {
  const list = valueAt(value, ...keys);
  return Array.isArray(list) ? list : [];
}

function textAt(value: unknown, key: string): string {
  const text = valueAt(value, key);
  return typeof text === "string" ? text : "";
}

function shortName(typeName: unknown): string {
  return String(typeName).replace(/^.*\./, "");
}

function isScript({ type }: ComponentTemplate): boolean {
  return !findType(engineApi(), type);
}

/** Leaves out what no script can read, such as a map's thousands of tiles. */
function componentTemplate(type: string, values: Record<string, unknown>): ComponentTemplate {
  const isKept = (name: string): boolean =>
    !findType(engineApi(), type) || !!findProperty(engineApi(), type, name);
  const saved = Object.fromEntries(Object.entries(values).filter(([name]) => isKept(name)));
  return { type, saved: values.MobileOnly === true ? { ...saved, ActivePlatform: PLATFORM_MOBILE } : saved };
}

function savedIn(model: EntityTemplate | undefined, type: string): Record<string, unknown> {
  return model?.components.find((component) => component.type === type)?.saved ?? {};
}

function markScripts(template: EntityTemplate, path: string, depth = 0): EntityTemplate {
  if (depth > MAX_DEPTH)
    throw new Refusal(`${path}: entities are nested over ${MAX_DEPTH} deep. Flatten them.`);
  const children = template.children.map((child) => markScripts(child, path, depth + 1));
  return {
    ...template,
    children,
    scripted: template.components.some(isScript) || children.some((child) => child.scripted),
  };
}

/** A value names its component, or an alias that the model's Properties link to one. */
function modelValues(model: unknown, type: string): Record<string, unknown> {
  const entries = listAt(model, "Values").flatMap((value) => {
    const name = textAt(value, "Name");
    const alias = listAt(model, "Properties").find((property) => textAt(property, "Name") === name);
    const link = textAt(value, "TargetType") ? undefined : valueAt(alias, "Link");
    const target = link
      ? (valueAt(link, "Target", "type") ?? valueAt(link, "Target"))
      : valueAt(value, "TargetType");
    const isOwn = shortName(String(target).split(",")[0]) === type;
    return isOwn ? [[link ? textAt(link, "Property") : name, valueAt(value, "Value")]] : [];
  });
  return Object.fromEntries(entries);
}

function modelTemplate(model: unknown, baseOf: (id: string) => EntityTemplate | undefined): EntityTemplate {
  const base = baseOf(textAt(model, "BaseModelId").toLowerCase());
  const types = new Set([
    ...(base?.components ?? []).map(({ type }) => type),
    ...listAt(model, "Components").map(shortName),
  ]);
  const parts = listAt(model, "Children").map((child) => ({
    id: textAt(child, "Id"),
    parentId: textAt(child, "ParentId"),
    template: { ...modelTemplate(valueAt(child, "Model"), baseOf), name: textAt(child, "Name") },
  }));
  const children: EntityTemplate[] = [];
  parts.forEach(({ parentId, template }, index) => {
    const parent = parts.slice(0, index).find(({ id }) => id === parentId);
    (parent?.template.children ?? children).push(template);
  });
  const components = [...types].map((type) =>
    componentTemplate(type, { ...savedIn(base, type), ...modelValues(model, type) }),
  );
  return entityTemplate({ name: textAt(model, "Name"), components, children });
}

/** The engine's own models and the files', by lower-case id. */
export function readModels(files: WorldFile[]): Models {
  const pending = new Map<string, { model: unknown; path: string }>();
  for (const file of files) {
    const model = valueAt(readJson(file), "ContentProto", "Json");
    pending.set(textAt(model, "Id").toLowerCase(), { model, path: file.path });
  }
  const models: Models = Object.assign(Object.create(null), STOCK_MODELS);
  const resolve = (id: string): EntityTemplate | undefined => {
    const source = pending.get(id);
    pending.delete(id);
    if (source && id) models[id] = markScripts(modelTemplate(source.model, resolve), source.path);
    return models[id];
  };
  for (const id of [...pending.keys()]) resolve(id);
  return models;
}

function placedEntity(
  id: string,
  path: string,
  body: Record<string, unknown>,
  models: Models,
): EntityTemplate {
  const model = models[textAt(body, "modelId").toLowerCase()];
  const components = listAt(body, "@components")
    .filter(isRecord)
    .map((values) => {
      const type = shortName(values["@type"]);
      return componentTemplate(type, { ...savedIn(model, type), ...values });
    });
  const group = components.find(({ type }) => type === "UIGroupComponent");
  const enable = body.enable !== false && (!group || group.saved.DefaultShow === true);
  const name = path.slice(path.lastIndexOf("/") + 1);
  return entityTemplate({ id, name, enable, visible: body.visible !== false, components });
}

/** A UI group or a map. A missing field comes from the entity's model, then from the component's default. */
export function readEntityTree(file: WorldFile, models: Models): EntityTemplate {
  const latestAt = new Map<string, EntityTemplate>();
  const placed = listAt(readJson(file), "ContentProto", "Entities").map((entity, index) => {
    const [id, path, body] = [textAt(entity, "id"), textAt(entity, "path"), readBody(entity)];
    if (!id || !path || !body) {
      throw new Refusal(
        `${file.path}: entity ${index + 1} needs an id, a path and a readable jsonString. Save the file again from Maker.`,
      );
    }
    const template = placedEntity(id, path, body, models);
    // Siblings may share a name. Maker lists a parent just before its children.
    const parent = latestAt.get(parentPath(path));
    latestAt.set(path, template);
    return { path, template, parent, order: Number(body.displayOrder) || 0 };
  });
  const root = placed.find(({ path }) => /^\/[^/]+\/[^/]+$/.test(path));
  if (!root) throw new Refusal(`${file.path} has no root entity. Check that it is a file saved by Maker.`);
  for (const { path, template, parent } of placed.sort((a, b) => a.order - b.order)) {
    const holder = parent ?? latestAt.get(parentPath(path));
    if (holder) holder.children.push(template);
    else if (template !== root.template)
      throw new Refusal(`${file.path}: ${path} has no parent entity. Restore or remove it.`);
  }
  return markScripts(root.template, file.path);
}

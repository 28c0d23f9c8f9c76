/** Turns Maker's .ui, .map and .gamelogic files into entity templates. */
import { Refusal } from "../../refusal";
import { isRecord } from "../../workspace/json/read";
import { parentPath, readBody } from "../../workspace/ui/ui-file";
import type { EntityTemplate } from "../runtime/image";
import { componentTemplate, markScripts, type Models, savedIn, shortName } from "./models";
import { entityTemplate } from "./stock";
import { listAt, readJson, textAt, type WorldFile } from "./world-files";

function findPart(model: EntityTemplate, id: string): EntityTemplate | undefined {
  if (model.id === id) return model;
  for (const child of model.children) {
    const part = findPart(child, id);
    if (part) return part;
  }
}

/** The model that an entity was placed from, or the child of one. */
function originOf(body: Record<string, unknown>, models: Models): EntityTemplate | undefined {
  const partId = textAt(body, "origin", "sub_entity_id");
  const whole = models[textAt(body, "origin", "entry_id").toLowerCase()];
  return (
    (partId && whole ? findPart(whole, partId) : undefined) ?? models[textAt(body, "modelId").toLowerCase()]
  );
}

function placedEntity(
  id: string,
  path: string,
  body: Record<string, unknown>,
  models: Models,
): EntityTemplate {
  const model = originOf(body, models);
  const components = listAt(body, "@components")
    .filter(isRecord)
    .map((values) => {
      const type = shortName(values["@type"]);
      return componentTemplate(type, { ...savedIn(model, type), ...values });
    });
  const group = components.find(({ type }) => type === "UIGroupComponent");
  return entityTemplate({
    id,
    name: path.slice(path.lastIndexOf("/") + 1),
    modelId: textAt(body, "modelId").toLowerCase() || undefined,
    originId: model?.id,
    localized: (body.localize === true && path.startsWith("/maps/")) || undefined,
    enable: body.enable !== false && (!group || group.saved.DefaultShow === true),
    visible: body.visible !== false,
    components,
  });
}

/** A UI group, a map or `/common`. A missing field comes from the entity's model, then from the component's default. */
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
  const root = placed.find(({ path }) => /^\/(common|[^/]+\/[^/]+)$/.test(path));
  if (!root) throw new Refusal(`${file.path} has no root entity. Check that it is a file saved by Maker.`);
  for (const { path, template, parent } of placed.sort((a, b) => a.order - b.order)) {
    const holder = parent ?? latestAt.get(parentPath(path));
    if (holder) holder.children.push(template);
    else if (template !== root.template)
      throw new Refusal(`${file.path}: ${path} has no parent entity. Restore or remove it.`);
  }
  return markScripts(root.template, file.path);
}

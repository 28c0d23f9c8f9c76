/** Turns a layout into the entities and the text of a `.ui` file. */
import { randomUUID } from "node:crypto";
import { Refusal } from "../../refusal";
import { writeDataFile } from "../envelope";
import type { JsonObject } from "../json/write";
import { partsOf, writeComponent, type Part } from "./components";
import { CANVAS, place, type Frame } from "./geometry";
import type { UiGroup, UiNode } from "./layout";
import { componentType } from "./schema";

/** The stock group that every world has. It belongs to the creator, so our entities are merged into it. */
export const DEFAULT_GROUP = "DefaultGroup";

const GROUP_TYPES = { stock: 1, creator: 2 };
const MODELS = { group: "UIGroup", empty: "UIEmpty", sprite: "UISprite", text: "UIText", button: "UIButton" };

interface Draft {
  path: string;
  kind: keyof typeof MODELS;
  order: number;
  enabled: boolean;
  parts: Part[];
}

/** An entity whose path is in `ids` keeps that id. Any other gets a fresh one. */
export function writeGroup(group: UiGroup, ids: ReadonlyMap<string, string> = new Map()): string {
  const stockSchema = group.stockSchema ?? false;
  const root = draftRoot(group);
  const entities = [root, ...draftChildren(group.children, root.path, CANVAS, stockSchema)].map((draft) =>
    writeEntity(draft, ids.get(draft.path) ?? randomUUID(), stockSchema),
  );
  return writeDataFile("ui", entities[0].id, { Use: "Binary", Entities: entities });
}

function draftRoot({ name, order, show = false }: UiGroup): Draft {
  const GroupType = name === DEFAULT_GROUP ? GROUP_TYPES.stock : GROUP_TYPES.creator;
  const parts: Part[] = [
    ["UITransform", place({ anchor: "stretch" }, CANVAS).fields],
    ["UIGroup", { DefaultShow: show, GroupOrder: order, GroupType }],
    ["CanvasGroup", {}],
  ];
  return { path: childPath("/ui", name), kind: "group", order, enabled: true, parts };
}

/** Depth first, parents before their children, as Maker lists them. */
function draftChildren(
  nodes: readonly UiNode[],
  parent: string,
  frame: Frame,
  stockSchema: boolean,
): Draft[] {
  const names = new Set<string>();
  return nodes.flatMap((node, order) => {
    const path = childPath(parent, node.name);
    if (names.has(node.name)) {
      throw new Refusal(
        `${path}: two siblings have this name, so a script could not find either. Rename one.`,
      );
    }
    names.add(node.name);
    const placed = place(node, frame);
    const parts: Part[] = [["UITransform", placed.fields], ...naming(path, () => partsOf(node, stockSchema))];
    return [
      { path, kind: node.kind, order, enabled: node.enabled ?? true, parts },
      ...draftChildren(node.children, path, placed.frame, stockSchema),
    ];
  });
}

function childPath(parent: string, name: string): string {
  if (/^[\p{L}\p{N}_-]+$/u.test(name)) return `${parent}/${name}`;
  throw new Refusal(`${parent}: "${name}" cannot name an entity. Use letters, digits, "_" and "-".`);
}

/** Adds the entity's path to a refusal from below, which knows only the value at fault. */
function naming<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${path}: ${error.message}`) : error;
  }
}

function writeEntity(draft: Draft, id: string, stockSchema: boolean): JsonObject & { id: string } {
  const { path, parts } = draft;
  const model = MODELS[draft.kind];
  return {
    id,
    path,
    componentNames: parts.map(([name]) => componentType(name)).join(","),
    jsonString: {
      name: path.slice(path.lastIndexOf("/") + 1),
      path,
      nameEditable: true,
      enable: draft.enabled,
      visible: true,
      localize: true,
      displayOrder: draft.order,
      pathConstraints: path.replace(/[^/]/g, ""),
      revision: 1,
      origin: {
        type: "Model",
        entry_id: model,
        sub_entity_id: null,
        root_entity_id: null,
        replaced_model_id: null,
      },
      modelId: model.toLowerCase(),
      "@components": parts.map((part) => writeComponent(part, stockSchema)),
      "@version": 1,
    },
  };
}

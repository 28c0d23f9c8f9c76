/** The small entries of a workspace: collision groups, state sets, behaviour trees and its engine's declarations. */
import { engineApi } from "../../msw/api";
import { readWorkspaceApi } from "../../msw/declarations";
import { valueAt } from "../../workspace/json/read";
import type { CollisionGroupImage, NodeImage, Scripted, StateSetImage, TreeImage } from "../runtime/image";
import { plainValue, shortName } from "./models";
import { STOCK_COLLISION_GROUPS } from "./stock";
import { endingIn, listAt, readEntry, textAt, type WorldFile } from "./world-files";

export function readCollisionGroups(files: WorldFile[]): CollisionGroupImage[] {
  const entry = endingIn(files, ".collisiongroupset").map(readEntry).at(-1);
  if (!entry) return STOCK_COLLISION_GROUPS;
  return listAt(entry, "Groups").map((group) => {
    const id = textAt(group, "Id");
    return { id, name: textAt(group, "Name"), meets: listAt(entry, "Matrix", id).map(String) };
  });
}

/** What the bundled declarations have and the workspace's own lack: services by name, and members as `Type.Member`. */
export function missingFromEngine(files: WorldFile[]): string[] {
  const declaration = files.find(
    ({ folder, name }) => folder && name.startsWith("Environment/NativeScripts/"),
  );
  if (!declaration) return [];
  const own = readWorkspaceApi(declaration.folder).types;
  return Object.entries(engineApi().types).flatMap(([name, type]) => {
    if (!own[name]) return type.kind === "Service" || type.kind === "Logic" ? [name] : [];
    const membersOf = ({ methods = [], properties = [] }: typeof type): string[] =>
      [...methods, ...properties].map((member) => `${name}.${member.name}`);
    const declared = new Set(membersOf(own[name]));
    return membersOf(type).filter((member) => !declared.has(member));
  });
}

function valuesOf(list: unknown[], nameKey: string, valueKey: string): Record<string, unknown> {
  return Object.fromEntries(list.map((item) => [textAt(item, nameKey), plainValue(valueAt(item, valueKey))]));
}

/** State sets and behaviour trees, by their entry ids. They name scripts by the ids in `.codeblock` files. */
export function readGraphs(files: WorldFile[]): {
  stateSets: Record<string, StateSetImage>;
  trees: Record<string, TreeImage>;
} {
  const [stateSets, trees] = [".stateset", ".behaviourtree"].map((ending) =>
    endingIn(files, ending).map(readEntry),
  );
  const codeblocks = stateSets.length + trees.length > 0 ? endingIn(files, ".codeblock").map(readEntry) : [];
  const names = new Map(
    codeblocks.map((entry) => [`codeblock://${textAt(entry, "Id")}`, textAt(entry, "Name")]),
  );
  const nameOf = (id: string): string => names.get(id) ?? id;

  const scripted = (node: unknown, kind: "State" | "Condition"): Scripted => ({
    type: valueAt(node, "IsNative")
      ? shortName(textAt(node, `Native${kind}Type`, "type"))
      : nameOf(textAt(node, `Script${kind}TypeId`)),
    saved: valuesOf(listAt(node, "ModifiedProperties", "Properties"), "Name", "Value"),
  });
  const stateSet = (graph: unknown): StateSetImage => {
    const nodes = listAt(graph, "Nodes");
    const stateAt = (holder: unknown, key: string): string =>
      textAt(
        nodes.find((node) => textAt(node, "Id") === textAt(holder, key)),
        "Name",
      );
    const orderOf = (transition: unknown): number => Number(valueAt(transition, "OrderInTransit")) || 0;
    return {
      initial: stateAt(graph, "InitialStateNodeId"),
      states: nodes.map((node) => ({ name: textAt(node, "Name"), ...scripted(node, "State") })),
      transitions: listAt(graph, "Transitions")
        .sort((a, b) => orderOf(a) - orderOf(b))
        .map((transition) => ({
          from: stateAt(transition, "PrevStateNodeId"),
          to: stateAt(transition, "NextStateNodeId"),
          needsAll: valueAt(transition, "TransitIfAnyConditionIsTrue") !== true,
          conditions: listAt(transition, "TransitionConditions").map((condition) =>
            scripted(condition, "Condition"),
          ),
        })),
    };
  };
  const node = (saved: unknown): NodeImage => ({
    id: textAt(saved, "nodeId"),
    name: textAt(saved, "nodeName"),
    type: nameOf(textAt(saved, "definitionId")),
    saved: valuesOf(listAt(saved, "nodeProperties"), "propertyKey", "propertyValue"),
    children: [...listAt(saved, "childNodes").map(String), textAt(saved, "decoChildNodes")].filter(Boolean),
  });
  const tree = (entry: unknown): TreeImage => ({
    root: textAt(entry, "RootNode", "startNodeId"),
    nodes: listAt(entry, "Nodes").map(node),
    blackboard: valuesOf(listAt(entry, "Blackboard", "Variables"), "Name", "ObjectValue"),
  });
  return {
    stateSets: Object.fromEntries(
      stateSets.map((entry) => [textAt(entry, "id"), stateSet(valueAt(entry, "stateset"))]),
    ),
    trees: Object.fromEntries(trees.map((entry) => [textAt(entry, "id"), tree(entry)])),
  };
}

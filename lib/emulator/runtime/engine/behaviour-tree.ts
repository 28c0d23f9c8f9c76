/** Behaviour trees that scripts put together. One drawn in Maker's editor is only stored, with a warning. */
import { type Callback, fail } from "../core/lua";
import type { Component } from "../entities/entity";
import { emulate } from "../objects/emulation";
import { engineType } from "../objects/engine-type";
import { warnOfInertCall } from "../objects/inert";
import { Instance } from "../objects/instance";
import { findDeclared } from "../objects/object-type";
import { isEnabled } from "../scripting/lifecycle";
import type { Space } from "../space";
import { requireEnumMember } from "../values/enums";

type Status = "Success" | "Running" | "Failure";

class Node extends Instance {
  readonly children: Node[] = [];
  /** Its share of a RandomSelectorNode's choices. */
  weight = 1;
  /** The child to go on with, while it is running. */
  resumeAt?: number;
  leaf?: Callback;
}

function named(node: Node, name: string): Node {
  node.hold("Name", name);
  return node;
}

function inTurn(node: Node, delta: number, goesOnAfter: Status): Status {
  for (const index of $range(node.resumeAt ?? 0, node.children.length - 1)) {
    node.resumeAt = index;
    const status = behave(node.children[index], delta);
    if (status !== goesOnAfter) return status;
  }
  return goesOnAfter;
}

function byChance(node: Node, delta: number): Status {
  let left = node.space.random.fraction() * node.children.reduce((sum, { weight }) => sum + weight, 0);
  node.resumeAt ??= node.children.findIndex(({ weight }) => (left -= weight) < 0);
  return node.resumeAt < 0 ? "Failure" : behave(node.children[node.resumeAt], delta);
}

const COMPOSITES: Record<string, ((node: Node, delta: number) => Status) | undefined> = {
  SequenceNode: (node, delta) => inTurn(node, delta, "Success"),
  SelectorNode: (node, delta) => inTurn(node, delta, "Failure"),
  RandomSelectorNode: byChance,
  ParallelNode: (node, delta) => {
    const statuses = node.children.map((child) => behave(child, delta));
    return statuses.includes("Failure") ? "Failure" : statuses.includes("Running") ? "Running" : "Success";
  },
};

function act(node: Node, delta: number): Status {
  const { values, proxy } = node;
  if (node.resumeAt === undefined && findDeclared(node.engineType, "OnInit")) values.OnInit(proxy);
  node.resumeAt = 0;
  return tostring(node.leaf ? node.leaf(delta) : values.OnBehave(proxy, delta)) as Status;
}

function behave(node: Node, delta: number): Status {
  const status = (COMPOSITES[node.engineType.name] ?? act)(node, delta);
  if (status !== "Running") node.resumeAt = undefined;
  return status;
}

function createNode(ai: Component, typeName: string, name: string | undefined, leaf?: Callback): object {
  const nodeType = ai.space.world.catalog.findType(typeName);
  if (!nodeType?.ancestry.has("BTNode")) fail(`There is no BTNode named ${typeName}.`);
  const node = named(new Node(nodeType, ai.space), name ?? typeName);
  node.hold("ParentAI", ai.proxy);
  node.leaf = leaf;
  return node.proxy;
}

function detach({ children }: Node, index: number): boolean {
  return index >= 0 && children.splice(index, 1).length > 0;
}

for (const typeName of Object.keys(COMPOSITES)) {
  emulate(typeName, {
    create: (space: Space, name) => named(new Node(engineType(typeName), space), name).proxy,
    methods: {
      AttachChild: (node: Node, child: Node, weight) => {
        child.weight = weight ?? 1;
        node.children.push(child);
      },
      AttachChildAt: (node: Node, child: Node, index) => table.insert(node.children, index, child),
      DetachChild: (node: Node, which) =>
        detach(
          node,
          node.children.findIndex((child) => child === which || child.values.Name === which),
        ),
      DetachChildAt: (node: Node, index) => void detach(node, index - 1),
      SetChildNodeProbability: (node: Node, child: Node, weight) => {
        child.weight = weight;
        return node.children.includes(child);
      },
    },
  });
}
emulate("BTNode", {
  methods: { Behave: (node, delta) => requireEnumMember("BehaviourTreeStatus", behave(node, delta)) },
});

emulate("AIComponent", {
  frame: (minds: Component[], space: Space, delta) => {
    for (const ai of minds) {
      if (!isEnabled(ai) || (tostring(ai.values.UpdateAuthority) === "Server") !== space.isServer) continue;
      if (ai.inner) space.tasks.run(behave, ai.inner, delta);
      else if ((ai.saved.BehaviourTreeId ?? "") !== "") warnOfInertCall(ai, "AIComponent", "BehaviourTreeId");
    }
  },
  methods: {
    CreateNode: createNode,
    CreateLeafNode: (ai, name, leaf) => createNode(ai, "BTNode", name, leaf),
    SetRootNode: (ai: Component, root) => void (ai.inner = root),
  },
});

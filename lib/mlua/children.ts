import type { Node } from "./ast";

/** A node's direct children, in source order. */
export function childrenOf(node: Node): Node[] {
  switch (node.kind) {
    case "Block":
      return node.statements;
    case "Member":
      return [node.object, node.field];
    case "Index":
      return [node.object, node.key];
    case "Call":
      return [node.callee, ...node.args];
    case "MethodCall":
      return [node.object, node.method, ...node.args];
    case "Table":
      return node.fields;
    case "Field":
      return node.key ? [node.key, node.value] : [node.value];
    case "Paren":
      return [node.inner];
    case "Unary":
      return [node.operand];
    case "Binary":
      return [node.left, node.right];
    case "Function":
      return [...node.params, node.body];
    case "Local":
      return [...node.names, ...node.values];
    case "LocalFunction":
      return [node.name, node.value];
    case "Assign":
      return [...node.targets, ...node.values];
    case "CompoundAssign":
    case "FunctionDeclaration":
      return [node.target, node.value];
    case "If":
      return node.clauses;
    case "Clause":
    case "While":
      return node.condition ? [node.condition, node.body] : [node.body];
    case "Repeat":
      return [node.body, node.condition];
    case "NumericFor":
    case "GenericFor":
      return [...node.names, ...node.values, node.body];
    case "Do":
      return [node.body];
    case "Return":
      return node.values;
    case "Goto":
    case "Label":
      return [node.label];
    default:
      return [];
  }
}

/** Visits a node and all below it, parents first. A visitor that returns false skips the node's children. */
export function walk(node: Node, visit: (node: Node) => boolean | void): void {
  if (visit(node) === false) return;
  for (const child of childrenOf(node)) walk(child, visit);
}

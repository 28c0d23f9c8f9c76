import ts from "typescript";
import { constantValue } from "../lower/constants";
import type { Lowering } from "../lower/context";
import { Kind } from "../lower/types";
import * as lua from "../lua/ast";
import { printExpression } from "../lua/print";
import { lineOf, unwrap } from "../syntax";
import { attributesOf, printAttribute } from "./attributes";
import { descriptionOf, typeHint } from "./descriptions";
import { headLines, type Member } from "../script-file";
import { PRIMITIVE_TYPES, canSync, crossingTypeName, typeName } from "./signatures";

const EMPTY_VALUES: Partial<Record<string, string>> = {
  string: '""',
  integer: "0",
  number: "0",
  boolean: "false",
  table: "{}",
  Vector2: "Vector2(0, 0)",
  Vector3: "Vector3(0, 0, 0)",
  Vector4: "Vector4(0, 0, 0, 0)",
  Color: "Color(0, 0, 0, 0)",
};

/** A default is written into the declaration only in the forms that Maker's own scripts show there. */
function declaredDefault(cx: Lowering, initializer: ts.Expression): lua.Expression | undefined {
  const node = unwrap(initializer);
  const constant = constantValue(cx.types, node);
  if (constant !== undefined)
    return typeof constant === "number" && !Number.isFinite(constant) ? undefined : lua.literal(constant);
  if (node.getText() === "undefined") return lua.nil();
  if (ts.isArrayLiteralExpression(node)) return node.elements.length === 0 ? lua.list([]) : undefined;
  if (ts.isObjectLiteralExpression(node)) return node.properties.length === 0 ? lua.list([]) : undefined;
  if (!ts.isNewExpression(node) && !ts.isPropertyAccessExpression(node)) return undefined;
  const owner = ts.isIdentifier(node.expression) ? cx.types.declarationAt(node.expression) : undefined;
  if (!owner || !ts.isClassDeclaration(owner) || !cx.types.isNative(owner)) return undefined;
  if (ts.isPropertyAccessExpression(node))
    return lua.index(lua.name(node.expression.getText()), node.name.text);
  const args = (node.arguments ?? []).map((argument) => constantValue(cx.types, argument));
  return args.every((value) => value !== undefined)
    ? lua.call(node.expression.getText(), ...args.map(lua.literal))
    : undefined;
}

/** Whether the property gets its first value from code, in OnInitialize. */
export function isComputed(cx: Lowering, { initializer }: ts.PropertyDeclaration): boolean {
  return initializer !== undefined && !declaredDefault(cx, initializer);
}

function propertyType(cx: Lowering, node: ts.PropertyDeclaration, isSynced: boolean): string {
  const type = cx.types.at(node);
  const name = (isSynced ? crossingTypeName : typeName)(cx, type, node.type);
  const mayBeUndefined = (cx.types.kindsOf(type) & Kind.Undefined) !== 0;
  // A property of a value type is never nil in MSW.
  return mayBeUndefined && EMPTY_VALUES[name] !== undefined && (!isSynced || PRIMITIVE_TYPES.includes(name))
    ? "any"
    : name;
}

export function lowerProperty(cx: Lowering, node: ts.PropertyDeclaration): Member {
  const name = node.name.getText();
  const attributes = attributesOf(cx, node);
  const isSynced = attributes.some((attribute) => attribute.name.endsWith("Sync"));
  const type = propertyType(cx, node, isSynced);
  if (isSynced && !canSync(type)) cx.refuse(node.name, "sync-type", name, type);
  const isSyncTable = type.startsWith("SyncTable");
  if (isSyncTable && node.initializer)
    cx.refuse(
      node.initializer,
      "script-member",
      "a default for a SyncTable",
      `Write ${name}!: SyncTable<…>.`,
    );
  const written = node.initializer && declaredDefault(cx, node.initializer);
  const value = written ? printExpression(written) : (EMPTY_VALUES[type] ?? "nil");
  return headLines(
    [
      ...descriptionOf(node),
      ...typeHint(cx, "type", type, cx.types.at(node)),
      ...attributes.map(printAttribute),
      `property ${type} ${name}${isSyncTable ? "" : ` = ${value}`}`,
    ],
    lineOf(node),
  );
}

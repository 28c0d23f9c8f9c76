import ts from "typescript";
import { engineApi, findType } from "../../msw/api";
import { sendVerdict, syncVerdict } from "../../msw/rules";
import type { Lowering } from "../lower/context";
import { Kind, alternativesOf, isOnly } from "../lower/types";
import { scriptKindOf } from "./kinds";

/* The mLua names of TypeScript types. A script's name appears only for an event or a struct that is sent: Maker may not know it yet on a first Refresh. */

export const PRIMITIVE_TYPES = ["string", "integer", "number", "boolean"];
const SYNC_TABLES = ["SyncList", "SyncDictionary"];

/** `integer` is only an alias of `number`, so it is looked for in what was written. */
export function saysInteger(cx: Lowering, node: ts.TypeNode | undefined): boolean {
  if (node && ts.isUnionTypeNode(node)) return node.types.some((each) => saysInteger(cx, each));
  if (!node || !ts.isTypeReferenceNode(node)) return false;
  const alias = cx.types.symbolAt(node.typeName)?.declarations?.find(ts.isTypeAliasDeclaration);
  return alias !== undefined && (alias.name.text === "integer" || saysInteger(cx, alias.type));
}

export function classOf(type: ts.Type): ts.ClassDeclaration | undefined {
  const declaration = type.getNonNullableType().symbol?.valueDeclaration;
  return declaration && ts.isClassDeclaration(declaration) ? declaration : undefined;
}

function objectTypeName(cx: Lowering, type: ts.Type, written: ts.TypeNode | undefined): string {
  const declaration = classOf(type);
  const name = declaration?.name?.text ?? "";
  if (SYNC_TABLES.includes(name) && cx.types.isNative(declaration)) {
    const nodes = written && ts.isTypeReferenceNode(written) ? written.typeArguments : undefined;
    const parts = cx.types.checker
      .getTypeArguments(type as ts.TypeReference)
      .slice(0, SYNC_TABLES.indexOf(name) + 1);
    return `SyncTable<${parts.map((part, at) => typeName(cx, part, nodes?.[at])).join(", ")}>`;
  }
  if (cx.types.isNative(declaration))
    return findType(engineApi(), name) && !declaration!.typeParameters ? name : "any";
  if (declaration && scriptKindOf(cx.types, declaration)) return "any";
  const isTable = (each: ts.Type): boolean =>
    each.getCallSignatures().length === 0 && !cx.types.isNative(classOf(each));
  return alternativesOf(type).every(isTable) ? "table" : "any";
}

/** A primitive that may be undefined is `any`, because Maker's checker could object to its nil. */
export function typeName(cx: Lowering, type: ts.Type, written?: ts.TypeNode): string {
  const kinds = cx.types.kindsOf(type);
  if (kinds === Kind.String) return "string";
  if (kinds === Kind.Boolean) return "boolean";
  if (kinds === Kind.Number) return saysInteger(cx, written) ? "integer" : "number";
  const isObject =
    kinds & (Kind.Array | Kind.Object) && isOnly(kinds, Kind.Array | Kind.Object | Kind.Undefined);
  return isObject ? objectTypeName(cx, type.getNonNullableType(), written) : "any";
}

/** The name for a value that is sent or synchronised, where `any` is not allowed. */
export function crossingTypeName(cx: Lowering, type: ts.Type, written?: ts.TypeNode): string {
  const name = typeName(cx, type.getNonNullableType(), written);
  const declaration = classOf(type);
  const kind = name === "any" && declaration ? scriptKindOf(cx.types, declaration) : undefined;
  if (kind === "Event" || kind === "Struct") return declaration!.name!.text;
  return kind === "Component" ? kind : name;
}

/** A name that is not the engine's is an event's or a struct's, which travel alike. */
function kindOf(name: string): string | undefined {
  return name === "any" ? undefined : (findType(engineApi(), name)?.kind ?? "Event");
}

export function canSend(name: string): boolean {
  return sendVerdict(name, kindOf) === "legal";
}

export function canSync(name: string): boolean {
  return syncVerdict(name, kindOf) === "legal";
}

/** Whether a copy of the table would be whole: functions and methods do not survive the trip. */
export function isPlainData(cx: Lowering, type: ts.Type, seen = new Set<ts.Type>()): boolean {
  if (seen.has(type) || !(cx.types.kindsOf(type) & (Kind.Array | Kind.Object))) return true;
  seen.add(type);
  if (type.isUnion()) return type.types.every((each) => isPlainData(cx, each, seen));
  if (type.getCallSignatures().length > 0) return false;
  if (cx.types.kindsOf(type) === Kind.Array) return isPlainData(cx, cx.types.elementOf(type), seen);
  if (cx.types.isNativeType(type)) return !classOf(type) || canSync(crossingTypeName(cx, type));
  const { checker } = cx.types;
  const parts = [
    ...type.getProperties().map((each) => checker.getTypeOfSymbol(each)),
    ...checker.getIndexInfosOfType(type).map((info) => info.type),
  ];
  return parts.every((part) => isPlainData(cx, part, seen));
}

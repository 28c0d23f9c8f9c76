import ts from "typescript";
import { digest } from "../workspace/files";
import {
  forEachDescendant,
  hasModifier,
  isAccess,
  isAssignment,
  isIncrement,
  isWritten,
  type Access,
} from "./syntax";

/** A `plainFunction` is a member of an object literal, or a field, that may hold a function. An `assigned` member may be given one later. A `classValue` is `Map` or `Set` itself, where it may be extended. */
export type MemberRole = "classMethod" | "plainFunction" | "getter" | "setter" | "assigned" | "classValue";

/** Stands for the name of a method or an accessor that only the running code knows. */
export const COMPUTED_NAME = "[]";

/** What other files can depend on in a file, read from its syntax alone. */
export interface Outline {
  textHash: string;
  /** Changes whenever a type that the file exports might. */
  surfaceHash: string;
  /** Whether it declares something for every file. */
  isGlobal: boolean;
  imports: string[];
  valueImports: string[];
  members: Record<MemberRole, string[]>;
}

const outlines = new WeakMap<ts.SourceFile, Outline>();

/** The part of a node that no other file can observe, because a type is written for it. */
function hiddenPart(node: ts.Node): ts.Node | undefined {
  if (ts.isFunctionLike(node) && "body" in node && node.type)
    return node.body?.getText().includes("this") && !ts.isClassElement(node) ? undefined : node.body;
  const value = ts.isVariableDeclaration(node) && node.type ? node.initializer : undefined;
  const isTable = value && (ts.isObjectLiteralExpression(value) || ts.isArrayLiteralExpression(value));
  return isTable ? value : undefined;
}

/** A literal in a plain object or array is widened, unless `as` or `satisfies` may keep it. */
function isWidened(node: ts.Node): boolean {
  const isPlain = (each: ts.Node): boolean =>
    ts.isPropertyAssignment(each) || ts.isObjectLiteralExpression(each) || ts.isArrayLiteralExpression(each);
  if (!isPlain(node.parent) || (node.parent as ts.PropertyAssignment).name === node) return false;
  return ts.isVariableDeclaration(ts.findAncestor(node.parent, (each) => !isPlain(each))!);
}

/** An argument shows in no type when a plain function of the same file writes out the type of its result. */
function isPlainArgument({ parent }: ts.Node): boolean {
  if (!ts.isCallExpression(parent)) return false;
  const callees = parent
    .getSourceFile()
    .statements.filter(ts.isFunctionDeclaration)
    .filter(({ name }) => name?.text === parent.expression.getText());
  const isShadowed = ts.findAncestor(parent, ts.isFunctionLike) !== undefined;
  return !isShadowed && callees.length === 1 && callees[0].type !== undefined && !callees[0].typeParameters;
}

function surfaceOf(node: ts.Node): string {
  if ((ts.isNumericLiteral(node) || ts.isStringLiteral(node)) && (isWidened(node) || isPlainArgument(node)))
    return `…${node.kind}`;
  const hidden = hiddenPart(node);
  const { text } = node.getSourceFile();
  let surface = "";
  let from = node.getStart();
  ts.forEachChild(node, (child) => {
    surface +=
      text.slice(from, Math.max(from, child.pos)) + (child === hidden ? "…" : ` ${surfaceOf(child)}`);
    from = child.end;
  });
  return surface + text.slice(from, node.end);
}

/** A private function or variable counts only if something that counts names it, and a block never does. */
function fileSurface(file: ts.SourceFile): string {
  const privateName = (statement: ts.Statement): string | undefined => {
    const [first, second] = ts.isVariableStatement(statement)
      ? statement.declarationList.declarations
      : [statement];
    const name = ts.isFunctionDeclaration(first) || ts.isVariableDeclaration(first) ? first.name : undefined;
    return name && ts.isIdentifier(name) && !second && !hasModifier(first, ts.ModifierFlags.Export)
      ? name.text
      : undefined;
  };
  const parts = file.statements
    .filter((statement) => !ts.isBlock(statement))
    .map((statement) => ({
      name: privateName(statement),
      text: surfaceOf(statement),
    }));
  const counted = new Set(parts.filter(({ name }) => name === undefined));
  const hasCode = file.statements.some(
    (each) => ts.isVariableStatement(each) || ts.isFunctionDeclaration(each) || ts.isBlock(each),
  );
  for (const { text } of counted)
    for (const part of parts) if (part.name && text.includes(part.name)) counted.add(part);
  return [hasCode, ...[...counted].map(({ text }) => text)].join("\n");
}

function importsValues(node: ts.ImportDeclaration | ts.ExportDeclaration): boolean {
  if (ts.isExportDeclaration(node)) return !node.isTypeOnly;
  const clause = node.importClause;
  const named = clause?.namedBindings;
  if (clause?.phaseModifier === ts.SyntaxKind.TypeKeyword) return false;
  return (
    !named ||
    !ts.isNamedImports(named) ||
    clause.name !== undefined ||
    named.elements.some((each) => !each.isTypeOnly)
  );
}

function computes(operator: ts.Node): boolean {
  return !/^(&&|\|\||\?\?|,)?=?$/.test(operator.getText());
}

function isNoFunction(value: ts.Expression): boolean {
  if (ts.isBinaryExpression(value)) return computes(value.operatorToken);
  return (
    ts.isLiteralExpression(value) ||
    ts.isTemplateExpression(value) ||
    ts.isPrefixUnaryExpression(value) ||
    ts.isArrayLiteralExpression(value) ||
    ts.isObjectLiteralExpression(value) ||
    value.kind === ts.SyntaxKind.TrueKeyword ||
    value.kind === ts.SyntaxKind.FalseKeyword
  );
}

function roleOf(node: ts.Node): MemberRole | undefined {
  if (ts.isAccessor(node)) return ts.isGetAccessor(node) ? "getter" : "setter";
  if (ts.isMethodDeclaration(node)) return ts.isClassLike(node.parent) ? "classMethod" : "plainFunction";
  const value =
    ts.isPropertyAssignment(node) || ts.isPropertyDeclaration(node) ? node.initializer : undefined;
  if (value && isNoFunction(value)) return undefined;
  return ts.isObjectLiteralElementLike(node) || ts.isPropertyDeclaration(node) ? "plainFunction" : undefined;
}

function mayAssignFunction(node: ts.Node): node is Access {
  if (!isAccess(node) || !isWritten(node) || isIncrement(node.parent)) return false;
  if (!isAssignment(node.parent)) return true;
  const { operatorToken, right } = node.parent;
  return !computes(operatorToken) && !isNoFunction(right);
}

function isCollectionClass(node: ts.Node): node is ts.Identifier {
  if (!ts.isIdentifier(node) || (node.text !== "Map" && node.text !== "Set")) return false;
  const { name, expression, typeName } = node.parent as ts.Node & Partial<Record<string, ts.Node>>;
  return (
    node !== typeName &&
    !(
      ts.isBinaryExpression(node.parent) && node.parent.operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword
    ) &&
    (node !== name || ts.isShorthandPropertyAssignment(node.parent)) &&
    !(ts.isNewExpression(node.parent) && node === expression)
  );
}

/** The key of a member, unless it is computed. */
function keyOf(node: Access | ts.ClassElement): string | undefined {
  const name = ts.isElementAccessExpression(node) ? node : node.name!;
  if (!ts.isElementAccessExpression(name) && !ts.isComputedPropertyName(name)) return name.text;
  const key = ts.isComputedPropertyName(name) ? name.expression : name.argumentExpression;
  return ts.isLiteralExpression(key) ? key.text : key.getText().match(/^Symbol\.iterator$/)?.[0];
}

function readOutline(file: ts.SourceFile): Outline {
  const outline: Outline = {
    textHash: digest(file.text),
    surfaceHash: digest(fileSurface(file)),
    isGlobal: /\bdeclare (global|module)\b/.test(file.text),
    imports: [],
    valueImports: [],
    members: { classMethod: [], plainFunction: [], getter: [], setter: [], assigned: [], classValue: [] },
  };
  forEachDescendant(file, (node) => {
    if ((ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) && node.moduleSpecifier) {
      const specifier = node.moduleSpecifier.getText().slice(1, -1);
      outline.imports.push(specifier);
      if (importsValues(node)) outline.valueImports.push(specifier);
    } else if (ts.isImportTypeNode(node)) outline.imports.push(node.argument.getText().slice(1, -1));
    else if (isCollectionClass(node)) outline.members.classValue.push(node.text);
    else {
      const role = mayAssignFunction(node) ? "assigned" : roleOf(node);
      if (!role || ts.isSpreadAssignment(node)) return;
      // Tables are filled by computed keys all the time, and that would make every call of a method a slow one.
      const isData = role === "assigned" || role === "plainFunction";
      const key = keyOf(node as Access | ts.ClassElement) ?? (isData ? undefined : COMPUTED_NAME);
      if (key !== undefined) outline.members[role].push(key);
    }
  });
  return outline;
}

export function outlineOf(file: ts.SourceFile): Outline {
  if (!outlines.has(file)) outlines.set(file, readOutline(file));
  return outlines.get(file)!;
}

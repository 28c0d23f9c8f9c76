import ts from "typescript";
import { accessedName, isFunctionTyped, isScriptMember, memberDeclarations } from "../lower/access";
import { constantValue } from "../lower/constants";
import type { Lowering } from "../lower/context";
import { mayMiss } from "../lower/indexes";
import { Kind, isOnly } from "../lower/types";
import * as lua from "../lua/ast";
import { contains, isAccess, isAmbient, isConstant, isWritten, type Access } from "../syntax";
import { isBuiltInCollection } from "./collections";
import { effectsOf, mayWrite } from "./effects";
import { isFreshArray, mayBeSameArray, mayResize } from "./lengths";
import { keptLength } from "./kept-lengths";
import { isPlainTable } from "./plain-tables";

/* A look-up that gives the same value in every round of a loop is made once, before it. */

/** More would crowd the lines before the loop. */
const MOST_HOISTED = 6;
const TABLE = Kind.Array | Kind.Object;

/** The fields of a Map or a Set that each method reads. The tables in them are never replaced. */
const FIELDS_READ: Partial<Record<string, string[]>> = {
  get: ["places", "values"],
  set: ["places", "values"],
  has: ["places"],
  add: ["places"],
};

function isLimit({ parent }: ts.Node): boolean {
  return ts.isBinaryExpression(parent) && ts.isForStatement(parent.parent);
}

class Hoisting {
  /** By the text of the look-up. */
  private readonly locals = new Map<string, lua.Expression>();
  readonly nodes: ts.Node[] = [];
  readonly fields: string[] = [];

  constructor(
    private readonly cx: Lowering,
    private readonly loop: ts.IterationStatement,
  ) {}

  /** Inner look-ups come first, so that those through them can follow. */
  visit(node: ts.Node): void {
    const { cx } = this;
    if (ts.isFunctionLike(node) || ts.isClassLike(node) || ts.isTypeNode(node) || cx.evaluated.has(node))
      return;
    ts.forEachChild(node, (child) => this.visit(child));
    if (!isAccess(node) || ts.isOptionalChain(node) || isWritten(node)) return;
    if (this.locals.size + this.fields.length >= MOST_HOISTED && !this.locals.has(node.getText())) return;
    if (!this.isSteadily(node.expression, TABLE)) return;
    if (ts.isCallExpression(node.parent) && node.parent.expression === node) this.hoistFields(node);
    else if (this.isInvariant(node)) this.hoist(node);
  }

  /** The variable, if it is a local from before the loop that the loop leaves as it is. */
  private steadyVariable(node: ts.Node): ts.NamedDeclaration | undefined {
    const { cx, loop } = this;
    const declaration = ts.isIdentifier(node) ? cx.types.declarationAt(node) : undefined;
    const isBefore = declaration && cx.variables.has(declaration) && !contains(loop, declaration);
    return isBefore && cx.usage.isSteadyDuring(declaration, loop) ? declaration : undefined;
  }

  /** The type of a steady value before the loop, where no test inside it has narrowed it yet. */
  private steadyType(node: ts.Expression): ts.Type | undefined {
    const { types, evaluated } = this.cx;
    if (node.kind === ts.SyntaxKind.ThisKeyword) return types.at(node);
    if (!isAccess(node)) {
      const name = this.steadyVariable(node)?.name;
      return name && types.at(name);
    }
    const table = evaluated.has(node) ? this.steadyType(node.expression) : undefined;
    if (!table) return undefined;
    if (ts.isElementAccessExpression(node)) return types.elementOf(table);
    const field = types.checker
      .getApparentType(table.getNonNullableType())
      .getProperties()
      .find(({ name }) => name === node.name.text);
    return field && types.checker.getTypeOfSymbol(field);
  }

  private isSteadily(node: ts.Expression, kinds: number): boolean {
    const type = this.steadyType(node);
    return type !== undefined && isOnly(this.cx.types.kindsOf(type), kinds | Kind.Undefined);
  }

  private isSteadyIndex(node: ts.Expression): boolean {
    if (typeof constantValue(this.cx.types, node) === "number") return true;
    if (ts.isBinaryExpression(node))
      return (
        /^[-+]$/.test(node.operatorToken.getText()) &&
        [node.left, node.right].every((side) => this.isSteadyIndex(side))
      );
    const name = this.steadyVariable(node)?.name;
    return name !== undefined && this.cx.types.kindsAt(name) === Kind.Number && !mayMiss(this.cx, node);
  }

  private isInvariant(node: Access): boolean {
    const { cx, loop } = this;
    const { expression: table } = node;
    const kinds = cx.types.kindsAt(table);
    if (ts.isElementAccessExpression(node)) {
      if (kinds !== Kind.Array || !isOnly(cx.types.kindsAt(node), TABLE)) return false;
      const { isUnknown, changedArrays } = effectsOf(cx, [loop]);
      return (
        this.isSteadyIndex(node.argumentExpression) &&
        !isUnknown &&
        !changedArrays.some((changed) => mayBeSameArray(cx, table, changed))
      );
    }
    // A numeric `for` reads its limit once by itself.
    if (isLimit(node)) return false;
    if (kinds === Kind.Array) return this.isSteadyLength(node);
    const declarations = memberDeclarations(cx, node);
    return (
      kinds === Kind.Object &&
      declarations.length > 0 &&
      declarations.every((each) => isStoredField(cx, each)) &&
      this.isWorthALine(node) &&
      !isFunctionTyped(cx, node) &&
      !/^(length|size)$/.test(node.name.text) &&
      !cx.anyMember("getter", node.name.text) &&
      !mayWrite(effectsOf(cx, [loop]), accessedName(node)!)
    );
  }

  /** Any other field reads better where it is used. */
  private isWorthALine(node: Access): boolean {
    const kinds = this.cx.types.kindsAt(node);
    if (node.expression.kind === ts.SyntaxKind.ThisKeyword) return isOnly(kinds, TABLE | Kind.Number);
    return kinds === Kind.Array || (kinds === Kind.Object && isBuiltInCollection(this.cx, node));
  }

  private isSteadyLength({ name, expression: array }: ts.PropertyAccessExpression): boolean {
    const { cx } = this;
    return (
      name.text === "length" &&
      this.isSteadily(array, Kind.Array) &&
      !keptLength(cx, array) &&
      !mayResize(cx, array, [this.loop])
    );
  }

  /** The loop may never reach the look-up, so it must not fail on a table that is missing. */
  private guarded(table: ts.Expression, value: lua.Expression): lua.Expression {
    const { cx, loop } = this;
    const holder = this.steadyVariable(table);
    const isMadeBefore =
      holder && ts.isVariableDeclaration(holder) && isConstant(holder) && holder.end <= loop.pos;
    const made = isMadeBefore ? holder.initializer : undefined;
    const isThere =
      table.kind === ts.SyntaxKind.ThisKeyword ||
      (made &&
        (ts.isNewExpression(made) || ts.isObjectLiteralExpression(made) || isFreshArray(cx, made)) &&
        !ts.isOptionalChain(made));
    return isThere ? value : lua.binary(cx.expression(table), "and", value);
  }

  private hoist(node: Access): void {
    const { cx, locals } = this;
    const text = node.getText();
    if (!locals.has(text))
      locals.set(text, cx.temporary(this.guarded(node.expression, cx.expression(node)), nameOf(node)));
    cx.evaluated.set(node, locals.get(text)!);
    this.nodes.push(node);
  }

  private hoistFields(method: Access): void {
    const { cx } = this;
    const { expression: collection } = method;
    const fields = ts.isPropertyAccessExpression(method) ? FIELDS_READ[method.name.text] : undefined;
    if (!fields || !isBuiltInCollection(cx, collection) || isPlainTable(cx, collection)) return;
    const local = cx.expression(collection) as lua.Identifier;
    // A closure from the loop may run after the variable has changed.
    if (cx.changing.has(local)) return;
    for (const field of fields) {
      const name = `${local.text}_${field}`;
      if (cx.collectionFields.has(name)) continue;
      cx.collectionFields.set(
        name,
        cx.temporary(this.guarded(collection, lua.index(local, `__${field}`)), name),
      );
      this.fields.push(name);
    }
  }
}

function isStoredField(cx: Lowering, declaration: ts.Declaration): boolean {
  const isField =
    ts.isPropertyDeclaration(declaration) ||
    ts.isPropertySignature(declaration) ||
    ts.isPropertyAssignment(declaration) ||
    ts.isShorthandPropertyAssignment(declaration) ||
    ts.isParameter(declaration);
  return isField && !isAmbient(declaration) && !isScriptMember(cx, declaration);
}

/** `items` for `pool.items`, `items_length` for its length, and `grid_y` for `grid[y]`. */
function nameOf(node: Access): string {
  const text = node.getText().replace(/^([\w$#]+\.(?!length$))+#?/, "");
  return text.replace("-", "minus").replace("+", "plus").replace(/\W+/g, "_").replace(/_$/, "");
}

function conditionOf(loop: ts.IterationStatement): ts.Expression | undefined {
  if (ts.isForStatement(loop)) return loop.condition;
  return ts.isWhileStatement(loop) || ts.isDoStatement(loop) ? loop.expression : undefined;
}

export function withInvariants(cx: Lowering, loop: ts.IterationStatement, lower: () => void): void {
  // The runtime is tuned by hand.
  if (cx.project.moduleOf(cx.file)!.isRuntime) return lower();
  const hoisting = new Hoisting(cx, loop);
  for (const part of [conditionOf(loop), loop.statement]) if (part) hoisting.visit(part);
  lower();
  for (const node of hoisting.nodes) cx.evaluated.delete(node);
  for (const name of hoisting.fields) cx.collectionFields.delete(name);
}

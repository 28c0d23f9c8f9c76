import ts from "typescript";
import { accessedName, memberDeclarations } from "../lower/access";
import type { Lowering } from "../lower/context";
import { Kind, isOnly } from "../lower/types";
import {
  baseClassOf,
  contains,
  hasModifier,
  isAccess,
  isAssignment,
  isConstant,
  isIncrement,
  isWritten,
  unwrap,
  withWrappers,
  type Access,
} from "../syntax";
import { isBuiltInCollection } from "./collections";
import { finalMember } from "./final-classes";
import { perFile } from "./per-file";
import { isFunctionLiteral, namedFunction, standardCall, type StandardCall } from "./standard-call";

/*
 * What a piece of code may read and change. Calls are followed only within its file, because the other files'
 * function bodies can change without this one being compiled again.
 */

/** A variable, the name of a member of any object, or one of the places below. */
export type Place = ts.Node | string;
export const ELEMENTS = "[elements of any array]";
export const ENTRIES = "[entries of any collection]";
const ANY_MEMBER = "[any member]";
/** What a throw and a random number change: only their order among other changes can be seen. */
const COURSE = "[course]";

/** A change to an array's length. One that has an `index` is an assignment, which can only append. */
export interface Resize {
  array: ts.Expression;
  index?: ts.Expression;
  shrinks: boolean;
}

export interface Effects {
  /** It runs code that cannot be seen from here. */
  isUnknown: boolean;
  reads: Set<Place>;
  writes: Set<Place>;
  resizes: Resize[];
  /** The arrays whose elements it changes. */
  changedArrays: ts.Expression[];
}

export const RESIZING = /^(push|unshift|pop|shift|splice)$/;
export const REARRANGING = /^(sort|reverse|fill|copyWithin)$/;
const PRIMITIVE = Kind.Number | Kind.String | Kind.Boolean | Kind.Undefined;
const PURE_FUNCTIONS =
  /^(Math|Number|NumberConstructor|String|StringConstructor)\.|^ArrayConstructor\.(isArray|of)$/;
const PURE_GLOBALS = /^(String|Number|Boolean|parseInt|parseFloat|isNaN|isFinite|Array|\w*Error)$/;
const PURE_LUA = /^(\$range|\$multi|type|math\.(?!random)\w+|string\.(?!gsub)\w+)$/;

/** The effects of some code itself, and the functions that it calls. */
class Survey implements Effects {
  isUnknown = false;
  readonly reads = new Set<Place>();
  readonly writes = new Set<Place>();
  readonly resizes: Resize[] = [];
  readonly changedArrays: ts.Expression[] = [];
  readonly callees = new Set<ts.Node>();

  constructor(
    private readonly cx: Lowering,
    private readonly root: ts.Node,
  ) {
    this.visit(root);
  }

  private visit(node: ts.Node): void {
    if (this.isUnknown || ts.isTypeNode(node)) return;
    if (ts.isIdentifier(node)) this.noteVariable(node);
    else if (isAccess(node)) this.noteAccess(node);
    else if (ts.isCallExpression(node)) this.noteCall(node);
    else if (ts.isNewExpression(node)) this.noteNew(node);
    else if (ts.isThrowStatement(node)) this.writes.add(COURSE);
    else if (ts.isSpreadElement(node) || ts.isForOfStatement(node)) this.noteIteration(node.expression);
    else if (ts.isArrayBindingPattern(node)) this.noteIteration(node);
    else if (ts.isObjectBindingPattern(node)) this.notePattern(node);
    else if (ts.isSpreadAssignment(node) || ts.isForInStatement(node)) this.noteMembers();
    else if (ts.isTemplateSpan(node)) this.noteConversion(node.expression);
    else if (ts.isBinaryExpression(node)) this.noteOperator(node);
    else if (ts.isPrefixUnaryExpression(node) && node.operator !== ts.SyntaxKind.ExclamationToken)
      this.noteConversion(node.operand);
    else if (ts.isDeleteExpression(node)) this.writes.add(ANY_MEMBER);
    else if (ts.isClassLike(node)) this.isUnknown = true;
    if (ts.isPropertyAccessExpression(node)) this.visit(node.expression);
    else ts.forEachChild(node, (child) => this.visit(child));
  }

  private noteVariable(node: ts.Identifier): void {
    const declaration = this.cx.types.declarationAt(node);
    if (!declaration || isConstant(declaration)) return;
    if (declaration.getSourceFile() === this.cx.file && contains(this.root, declaration)) return;
    (isWritten(node) ? this.writes : this.reads).add(declaration);
  }

  private noteAccess(node: Access): void {
    const { cx } = this;
    const name = accessedName(node);
    const kinds = cx.types.presentKindsAt(node.expression);
    const isWrite = isWritten(node);
    if (kinds === Kind.String) return;
    if (kinds === Kind.Array) {
      if (isWrite) this.noteChange(node.expression);
      else this.reads.add(ELEMENTS);
      const index = name === undefined ? (node as ts.ElementAccessExpression).argumentExpression : undefined;
      if (isWrite && !isUpdated(node)) this.resizes.push({ array: node.expression, index, shrinks: !index });
      return;
    }
    const getter = isWrite ? undefined : finalMember(cx, node);
    if (getter && ts.isGetAccessor(getter)) return void this.callees.add(getter);
    const declarations = memberDeclarations(cx, node);
    if (name === undefined) {
      if (!this.isLuaTable(node)) this.noteMembers();
    } else if (cx.anyMember("getter", name) || (isWrite && cx.anyMember("setter", name)))
      this.isUnknown = true;
    // The engine may raise an event, and what is typed as an object may be an array or a module.
    const mayBeMore = kinds !== Kind.Object || cx.types.at(node.expression).getNumberIndexType();
    if (
      isWrite &&
      (declarations.some((each) => cx.types.isNative(each)) || (mayBeMore && !this.isLuaTable(node)))
    )
      this.isUnknown = true;
    if (mayBeMore) this.reads.add(ELEMENTS);
    if (name === "size") this.reads.add(ENTRIES);
    for (const declaration of declarations.filter(ts.isVariableDeclaration)) this.reads.add(declaration);
    (isWrite ? this.writes : this.reads).add(name ?? ANY_MEMBER);
  }

  private noteChange(array: ts.Expression): void {
    this.writes.add(ELEMENTS);
    this.changedArrays.push(unwrap(array));
  }

  private isLuaTable(node: Access): boolean {
    return this.cx.types.at(node.expression).symbol?.name === "LuaArray";
  }

  /** Reading all members of an object runs its getters. */
  private noteMembers(): void {
    if (this.cx.anyMember("getter") || this.cx.anyMember("setter")) this.isUnknown = true;
    this.reads.add(ANY_MEMBER).add(ELEMENTS).add(ENTRIES);
  }

  private notePattern({ elements }: ts.ObjectBindingPattern): void {
    const isPlain = ({ dotDotDotToken, propertyName, name }: ts.BindingElement): boolean => {
      const key = propertyName ?? name;
      return !dotDotDotToken && ts.isIdentifier(key) && !this.cx.anyMember("getter", key.text);
    };
    if (elements.every(isPlain)) this.reads.add(ANY_MEMBER).add(ELEMENTS).add(ENTRIES);
    else this.noteMembers();
  }

  private noteIteration(source: ts.Node): void {
    const { cx } = this;
    const call = standardCall(cx, source);
    const iterated =
      call && /^(keys|values|entries)$/.test(call.name) && call.owner !== "ObjectConstructor"
        ? call.receiver
        : source;
    const isPlain =
      isOnly(cx.types.kindsAt(iterated), Kind.Array | Kind.String) || isBuiltInCollection(cx, iterated);
    if (!isPlain && !source.getText().startsWith("$range(")) this.isUnknown = true;
    this.reads.add(ELEMENTS).add(ENTRIES);
  }

  /** An object that becomes a text or a number may do so by a method of its own. */
  private noteConversion(value: ts.Node): void {
    if (!isOnly(this.cx.types.kindsAt(value), PRIMITIVE)) this.isUnknown = true;
  }

  private noteOperator({ left, operatorToken, right }: ts.BinaryExpression): void {
    const operator = operatorToken.getText();
    if (/^(\+=?|[<>]=?)$/.test(operator)) [left, right].forEach((side) => this.noteConversion(side));
    else if (operator === "in" || ts.isObjectLiteralExpression(left)) this.noteMembers();
    else if (ts.isArrayLiteralExpression(left)) this.noteIteration(right);
  }

  /** The method that the call is sure to reach. */
  private sureMethod(callee: Access): ts.Declaration | undefined {
    const [method] = memberDeclarations(this.cx, callee);
    if (!method || !ts.isMethodDeclaration(method)) return undefined;
    const isPrivate =
      method.body &&
      (hasModifier(method, ts.ModifierFlags.Private) || ts.isPrivateIdentifier(method.name)) &&
      !this.cx.anyMember("assigned", method.name.getText());
    return isPrivate ? method : finalMember(this.cx, callee);
  }

  private noteCallee(callee: ts.Expression): void {
    if (isFunctionLiteral(callee)) return;
    const target = isAccess(callee) ? this.sureMethod(callee) : namedFunction(this.cx, callee);
    if (target?.getSourceFile() === this.cx.file) this.callees.add(target);
    else this.isUnknown = true;
  }

  private noteCall(node: ts.CallExpression): void {
    const callee = unwrap(node.expression);
    const call = standardCall(this.cx, node);
    if (call) return this.noteStandardCall(call);
    const declaration = this.cx.types.declarationAt(callee);
    if (this.cx.types.isStandard(declaration) && PURE_GLOBALS.test(callee.getText()))
      node.arguments.forEach((argument) => this.noteConversion(argument));
    else if (!this.cx.types.isNative(declaration) || !PURE_LUA.test(callee.getText()))
      this.noteCallee(callee);
  }

  private noteStandardCall({ node, receiver, owner, name, path }: StandardCall): void {
    const { cx } = this;
    const takesFunction = /^(forEach|map|flatMap|filter|find\w*|some|every|reduce\w*|sort|toSorted)$/.test(
      name,
    );
    const callback = takesFunction
      ? node.arguments[0]
      : /^(from|replace\w*)$/.test(name)
        ? node.arguments[1]
        : undefined;
    if (callback && cx.types.kindsAt(callback) !== Kind.String) this.noteCallee(unwrap(callback));
    if (owner === "Array") {
      if (RESIZING.test(name))
        this.resizes.push({ array: receiver, shrinks: !/^(push|unshift)$/.test(name) });
      if (RESIZING.test(name) || REARRANGING.test(name)) this.noteChange(receiver);
      const printsElements = /^(join|toString)$/.test(name) || (takesFunction && !callback);
      if (printsElements && !isOnly(cx.types.kindsOf(cx.types.elementOf(cx.types.at(receiver))), PRIMITIVE))
        this.isUnknown = true;
    } else if (isBuiltInCollection(cx, receiver))
      (/^(set|add|delete|clear)$/.test(name) ? this.writes : this.reads).add(ENTRIES);
    else if (path === "Math.random") this.writes.add(COURSE);
    else if (/^ObjectConstructor\.(keys|values|entries)$/.test(path)) this.noteMembers();
    else if (path === "ArrayConstructor.from") {
      if (!ts.isObjectLiteralExpression(node.arguments[0])) this.noteIteration(node.arguments[0]);
    } else if (!PURE_FUNCTIONS.test(path)) this.isUnknown = true;
  }

  private noteNew({ expression, arguments: args }: ts.NewExpression): void {
    const declaration = this.cx.types.declarationAt(expression);
    if (this.cx.types.isStandard(declaration)) {
      if (args?.length && /Map|Set/.test(expression.getText())) this.noteIteration(args[0]);
    } else if (
      declaration &&
      ts.isClassDeclaration(declaration) &&
      declaration.getSourceFile() === this.cx.file &&
      !baseClassOf(declaration) &&
      !this.cx.types.isNative(declaration)
    ) {
      for (const member of declaration.members)
        if (ts.isConstructorDeclaration(member) || ts.isPropertyDeclaration(member)) this.callees.add(member);
    } else this.isUnknown = true;
  }
}

/** `list[i] += 1` needs an element to be there, or makes one that is NaN: no program appends that way. */
export function isUpdated(target: ts.Node): boolean {
  const { parent } = withWrappers(target);
  return isIncrement(parent) || (isAssignment(parent) && /^[-+*/]=$/.test(parent.operatorToken.getText()));
}

const surveys = perFile<ts.Node, Survey>();

/** The effects of running the code. A function among it counts as called. */
export function effectsOf(cx: Lowering, code: ts.Node[]): Effects {
  const effects: Effects = {
    isUnknown: false,
    reads: new Set(),
    writes: new Set(),
    resizes: [],
    changedArrays: [],
  };
  const roots = new Set(code);
  for (const root of roots) {
    if (root.getSourceFile() !== cx.file) return { ...effects, isUnknown: true };
    const survey = surveys(cx).get(root) ?? new Survey(cx, root);
    surveys(cx).set(root, survey);
    if (survey.isUnknown) return { ...effects, isUnknown: true };
    for (const place of survey.reads) effects.reads.add(place);
    for (const place of survey.writes) effects.writes.add(place);
    effects.resizes.push(...survey.resizes);
    effects.changedArrays.push(...survey.changedArrays);
    for (const callee of survey.callees) roots.add(callee);
  }
  return effects;
}

export function mayWrite({ isUnknown, writes }: Effects, place: Place): boolean {
  if (isUnknown || writes.has(place)) return true;
  const isMember = (each: Place): boolean =>
    typeof each === "string" && ![ELEMENTS, ENTRIES, COURSE].includes(each);
  return place === ANY_MEMBER ? [...writes].some(isMember) : isMember(place) && writes.has(ANY_MEMBER);
}

/** Whether the writer may change what the reader gives. */
export function disturbs(writer: Effects, reader: Effects): boolean {
  return reader.isUnknown || [...reader.reads].some((place) => mayWrite(writer, place));
}

import ts from "typescript";
import { isAmbient, unwrap } from "../syntax";
import { Shapes } from "./shapes";

/** What a value may be at run time, as a set of bits. */
export enum Kind {
  Number = 1,
  String = 2,
  Boolean = 4,
  Undefined = 8,
  Array = 16,
  Object = 32,
  Unknown = 64,
}

const PRIMITIVES: [ts.TypeFlags, number][] = [
  [ts.TypeFlags.NumberLike, Kind.Number],
  [ts.TypeFlags.StringLike, Kind.String],
  [ts.TypeFlags.BooleanLike, Kind.Boolean],
  [ts.TypeFlags.VoidLike, Kind.Undefined],
  [ts.TypeFlags.Never | ts.TypeFlags.Null, 0],
  [ts.TypeFlags.NonPrimitive, Kind.Object | Kind.Array],
];
const ARRAY_INTERFACES = ["Array", "ReadonlyArray", "ConcatArray", "TemplateStringsArray"];

export function isOnly(kinds: number, allowed: number): boolean {
  return (kinds & ~allowed) === 0;
}

export function alternativesOf(type: ts.Type): ts.Type[] {
  return type.isUnion() ? type.types : [type];
}

/** The checker's answers, in the terms that decide which Lua to write. */
export class Types {
  readonly checker: ts.TypeChecker;
  readonly shapes = new Shapes(this);
  private readonly types = new Map<ts.Node, ts.Type>();
  private readonly symbols = new Map<ts.Node, ts.Symbol | undefined>();
  private readonly natives = new Map<ts.Node, boolean>();
  private readonly kinds = new Map<ts.Type, number>();

  constructor(private readonly program: ts.Program) {
    this.checker = program.getTypeChecker();
  }

  at(node: ts.Node): ts.Type {
    let type = this.types.get(node);
    if (type) return type;
    type = this.typeOfPlainName(node) ?? this.typeOfChain(node) ?? this.checker.getTypeAtLocation(node);
    this.types.set(node, type);
    return type;
  }

  kindsAt(node: ts.Node): number {
    const kinds = this.kindsOf(this.at(node));
    // Narrowing does not see what a closure assigns, so "only undefined" is not to be trusted.
    if (isOnly(kinds, Kind.Undefined) && ts.isIdentifier(node) && node.text !== "undefined")
      return Kind.Unknown;
    const inner = kinds === Kind.Unknown && ts.isExpression(node) ? unwrap(node) : node;
    return inner === node || this.kindsAt(inner) === Kind.Object ? kinds : this.kindsAt(inner);
  }

  /** The kinds of a value that is known to be there, such as one whose member is read. */
  presentKindsAt(node: ts.Node): number {
    return this.kindsAt(node) & ~Kind.Undefined;
  }

  kindsOf(type: ts.Type): number {
    let kinds = this.kinds.get(type);
    if (kinds === undefined) this.kinds.set(type, (kinds = this.classify(type)));
    return kinds;
  }

  elementOf(type: ts.Type): ts.Type {
    const apparent = this.checker.getApparentType(type.getNonNullableType());
    return apparent.getNumberIndexType() ?? this.checker.getAnyType();
  }

  /** What an identifier or a member access refers to, seen through imports. */
  symbolAt(node: ts.Node): ts.Symbol | undefined {
    const symbol = this.localSymbolAt(node);
    return symbol && this.resolve(symbol);
  }

  localSymbolAt(node: ts.Node): ts.Symbol | undefined {
    if (!this.symbols.has(node)) this.symbols.set(node, this.findSymbol(node));
    return this.symbols.get(node);
  }

  private findSymbol(node: ts.Node): ts.Symbol | undefined {
    if (ts.isShorthandPropertyAssignment(node.parent) && node.parent.name === node)
      return this.checker.getShorthandAssignmentValueSymbol(node.parent);
    return this.checker.getSymbolAtLocation(
      ts.isElementAccessExpression(node) ? node.argumentExpression : node,
    );
  }

  resolve(symbol: ts.Symbol): ts.Symbol {
    return symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol;
  }

  declarationAt(node: ts.Node): ts.Declaration | undefined {
    return this.symbolAt(node)?.valueDeclaration;
  }

  /** TypeScript leaves a call unresolved where it met it while inferring its receiver, as in `[x = 1, y = x.toFixed()]`. */
  signatureAt(call: ts.CallExpression | ts.NewExpression): ts.SignatureDeclaration | undefined {
    const kind = ts.isNewExpression(call) ? ts.SignatureKind.Construct : ts.SignatureKind.Call;
    const declaration =
      this.checker.getResolvedSignature(call)?.declaration ??
      this.checker.getSignaturesOfType(this.at(call.expression), kind).at(0)?.declaration;
    return declaration && !ts.isJSDocSignature(declaration) ? declaration : undefined;
  }

  /** Whether the declaration is part of JavaScript's standard library. */
  isStandard(declaration: ts.Node | undefined): boolean {
    return declaration !== undefined && this.program.isSourceFileDefaultLibrary(declaration.getSourceFile());
  }

  /** Whether the declaration describes something that the engine or Lua provides. */
  isNative(declaration: ts.Node | undefined): boolean {
    if (!declaration) return false;
    if (!this.natives.has(declaration))
      this.natives.set(declaration, isAmbient(declaration) && !this.isStandard(declaration));
    return this.natives.get(declaration)!;
  }

  isNativeType(type: ts.Type): boolean {
    const present = type.getNonNullableType();
    return this.isNative(present.symbol?.declarations?.[0]);
  }

  /** The name of a standard interface, such as `Map`, when the type is one. */
  standardName(type: ts.Type): string | undefined {
    const { symbol } = type.getNonNullableType();
    return this.isStandard(symbol?.declarations?.[0]) ? symbol.name : undefined;
  }

  /** `{ ...list }` has the members of an array in its type, yet is none. */
  isArray(type: ts.Type): boolean {
    if (!(type.flags & ts.TypeFlags.Object) || (type as ts.ObjectType).objectFlags & ts.ObjectFlags.Anonymous)
      return false;
    return this.checker.isArrayLikeType(type) || ARRAY_INTERFACES.includes(this.standardName(type) ?? "");
  }

  isMultipleResults(type: ts.Type): boolean {
    return alternativesOf(type).some(
      (each) => each.isIntersection() && each.getProperty("__tstlMultiReturn"),
    );
  }

  /** To narrow a variable the checker goes back through all the code before it, and a number stays a number. */
  private typeOfPlainName(node: ts.Node): ts.Type | undefined {
    const symbol = ts.isIdentifier(node) && ts.isBinaryExpression(node.parent) && this.symbolAt(node);
    const declaration = symbol ? symbol.valueDeclaration : undefined;
    if (!symbol || !declaration || !(ts.isParameter(declaration) || ts.isVariableDeclaration(declaration)))
      return undefined;
    const type = this.checker.getTypeOfSymbol(symbol);
    return type.flags & (ts.TypeFlags.Number | ts.TypeFlags.String) ? type : undefined;
  }

  /** The checker goes through all of `a + b + c` again for each of its links, which is slow in a long one. */
  private typeOfChain(node: ts.Node): ts.Type | undefined {
    if (!ts.isBinaryExpression(node)) return undefined;
    const operator = ts.tokenToString(node.operatorToken.kind)!;
    if (/^([!=]==?|[<>]=?)$/.test(operator)) return this.checker.getBooleanType();
    if (!ts.isBinaryExpression(node.left)) return undefined;
    if (!/^([-+*/%&|^]|&&|\|\|)$/.test(operator)) return undefined;
    const [left, right] = [node.left, node.right].map((side) => this.kindsOf(this.at(side)));
    if (operator.length === 2)
      return (left | right) === Kind.Boolean ? this.checker.getBooleanType() : undefined;
    if (operator === "+" && (left === Kind.String || right === Kind.String))
      return this.checker.getStringType();
    return (left | right) === Kind.Number ? this.checker.getNumberType() : undefined;
  }

  private classify(type: ts.Type): number {
    if (type.isUnion()) return type.types.reduce((kinds, each) => kinds | this.kindsOf(each), 0);
    if (type.isIntersection()) {
      const parts = type.types.map((each) => this.kindsOf(each));
      return parts.find((kinds) => kinds < Kind.Object) ?? Math.min(...parts);
    }
    const primitive = PRIMITIVES.find(([flags]) => type.flags & flags);
    if (primitive) return primitive[1];
    if (type.flags & ts.TypeFlags.Object) return this.classifyObject(type as ts.ObjectType);
    const constraint = this.checker.getBaseConstraintOfType(type);
    return constraint && constraint !== type ? this.kindsOf(constraint) : Kind.Unknown;
  }

  private classifyObject(type: ts.ObjectType): number {
    if (this.isArray(type)) return Kind.Array;
    if (this.standardName(type) === "ArrayLike") return Kind.Unknown;
    if (this.isNativeType(type) || type.objectFlags & (ts.ObjectFlags.ObjectLiteral | ts.ObjectFlags.Class))
      return Kind.Object;
    // `{}` and Iterable also admit primitives.
    const admits = (primitive: ts.Type, owner: string): boolean =>
      (!(type.objectFlags & ts.ObjectFlags.Mapped) || this.shapes.isViewOf(type, owner)) &&
      this.checker.isTypeAssignableTo(primitive, type);
    if (admits(this.checker.getStringType(), "String") || admits(this.checker.getNumberType(), "Number"))
      return Kind.Unknown;
    return this.shapes.isViewOf(type, "Array") ? Kind.Object | Kind.Array : Kind.Object;
  }
}

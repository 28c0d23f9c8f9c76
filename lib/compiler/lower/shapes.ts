import ts from "typescript";
import type { Types } from "./types";

/** The built-in types whose methods are functions of the runtime, in the order that runtime/views.ts takes them. */
export const METHOD_OWNERS = ["Array", "String", "Number"];
/** Those that are classes of the runtime. */
export const COLLECTION_SHAPES = ["Map", "Set", "ArrayIterator"];

const PRIMITIVE_FLAGS: Partial<Record<string, ts.TypeFlags>> = {
  String: ts.TypeFlags.StringLike,
  Number: ts.TypeFlags.NumberLike,
};

/** Which built-in values a type admits by its shape alone, as `{ push(n: number): unknown }` admits an array. */
export class Shapes {
  private readonly views = new Map<ts.Type, Record<string, boolean>>();
  private readonly members = new Map<string, Map<ts.__String, ts.Symbol>>();

  constructor(private readonly types: Types) {}

  /** The last signature of a method of the built-in type. */
  methodOf(owner: string, name: string | undefined): ts.MethodSignature | undefined {
    return this.membersOf(owner)
      .get(name as ts.__String)
      ?.declarations?.findLast(ts.isMethodSignature);
  }

  /** Whether a value of the type may be the built-in. */
  mayBe(type: ts.Type, owner: string): boolean {
    const isOwner = (each: ts.Type): boolean =>
      owner === "Array" ? this.types.isArray(each) : (each.flags & PRIMITIVE_FLAGS[owner]!) !== 0;
    return (
      this.isViewOf(type, owner) ||
      this.alternativesOf(type).some(
        (each) =>
          each.flags & ts.TypeFlags.Any || (each.isIntersection() ? each.types : [each]).some(isOwner),
      )
    );
  }

  /** Whether the type is one of the program's own, which asks only for what the built-in has. */
  isViewOf(type: ts.Type, owner: string): boolean {
    const verdicts = this.views.get(type) ?? {};
    this.views.set(type, verdicts);
    return (verdicts[owner] ??= this.fitsBuiltIn(type, owner));
  }

  private fitsBuiltIn(type: ts.Type, owner: string): boolean {
    return this.alternativesOf(type).some((each) => {
      if (!(each.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) || this.types.isArray(each))
        return false;
      if (this.types.isNativeType(each) || this.types.standardName(each)?.match(/^[A-Z]/)) return false;
      const wanted = each.getProperties();
      const isMet = (property: ts.Symbol): boolean => this.has(owner, property);
      return wanted.some(isMet) && wanted.every((one) => one.flags & ts.SymbolFlags.Optional || isMet(one));
    });
  }

  private has(owner: string, property: ts.Symbol): boolean {
    if (/^\d+$/.test(property.name)) return owner === "Array";
    const member = this.membersOf(owner).get(property.escapedName);
    if (!member || !(member.flags & ts.SymbolFlags.Method)) return member !== undefined;
    const type = this.types.checker.getTypeOfSymbol(property);
    return (type.flags & ts.TypeFlags.Any) !== 0 || type.getNonNullableType().getCallSignatures().length > 0;
  }

  private alternativesOf(type: ts.Type): ts.Type[] {
    const bound = this.types.checker.getBaseConstraintOfType(type) ?? type;
    return bound.isUnion() ? bound.types : [bound];
  }

  private membersOf(owner: string): Map<ts.__String, ts.Symbol> {
    if (!this.members.has(owner)) {
      const { checker } = this.types;
      const symbol = checker.resolveName(owner, undefined, ts.SymbolFlags.Type, false)!;
      const properties = checker.getDeclaredTypeOfSymbol(symbol).getProperties();
      this.members.set(owner, new Map(properties.map((each) => [each.escapedName, each])));
    }
    return this.members.get(owner)!;
  }
}

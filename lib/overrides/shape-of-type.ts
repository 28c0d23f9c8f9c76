import ts from "typescript";
import type { Field, Shape } from "./shape";

const NOTHING: Shape = { kind: "either", options: [] };

export function idSetKey(ids: (string | number)[]): string {
  return [...ids].sort().join(" ");
}

/** Turns types into shapes. `idTables` names, by `idSetKey`, the tables whose keys serve as a type. */
export class ShapeReader {
  private readonly open = new Set<ts.Type>();

  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly idTables = new Map<string, string>(),
  ) {}

  shapeOf(type: ts.Type): Shape {
    if (this.open.has(type) || type.getCallSignatures().length > 0) return NOTHING;
    this.open.add(type);
    const shape = this.unionShape(type.isUnion() ? type.types : [type]);
    this.open.delete(type);
    return shape;
  }

  private unionShape(members: ts.Type[]): Shape {
    const values = members.flatMap((type) =>
      type.isStringLiteral() || type.isNumberLiteral() ? [type.value] : [],
    );
    const idsOf = this.idTables.get(idSetKey(values));
    const options = members.flatMap((type) => this.singleShape(type) ?? []);
    if (values.length > 0) options.unshift(idsOf ? { kind: "id", idsOf } : { kind: "choice", values });
    if (members.some(({ flags }) => flags & ts.TypeFlags.BooleanLike)) options.push({ kind: "boolean" });
    return options.length === 1 ? options[0] : { kind: "either", options };
  }

  private singleShape(type: ts.Type): Shape | undefined {
    const { checker } = this;
    if (type.flags & ts.TypeFlags.Number) return { kind: "number" };
    if (type.flags & ts.TypeFlags.String) return { kind: "string" };
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return undefined;
    if (!checker.isArrayType(type) && !checker.isTupleType(type)) return this.objectShape(type);
    const items = checker.getTypeArguments(type as ts.TypeReference).map((item) => this.shapeOf(item));
    if (checker.isArrayType(type)) return { kind: "list", item: items[0] };
    return { kind: "tuple", items, least: (type as ts.TupleTypeReference).target.minLength };
  }

  private objectShape(type: ts.Type): Shape {
    const row = type.getStringIndexType() ?? type.getNumberIndexType();
    if (row) return { kind: "rows", row: this.shapeOf(row), isSparse: true };
    const properties = type.getProperties();
    const isMapped = (type as ts.ObjectType).objectFlags & ts.ObjectFlags.Mapped;
    const idsOf = isMapped && this.idTables.get(idSetKey(properties.map(({ name }) => name)));
    if (!idsOf)
      return {
        kind: "object",
        fields: Object.fromEntries(properties.map((each) => [each.name, this.fieldOf(each)])),
      };
    const { shape, isOptional } = this.fieldOf(properties[0]);
    return { kind: "rows", row: shape, idsOf, isSparse: isOptional };
  }

  private fieldOf(property: ts.Symbol): Field {
    const shape = this.shapeOf(this.checker.getTypeOfSymbol(property));
    return { shape, isOptional: (property.flags & ts.SymbolFlags.Optional) !== 0 };
  }
}

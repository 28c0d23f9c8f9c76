/** Reads what an overrides file does to tables: an object is merged, `"+id"` adds a row, and null removes. */
import { isRecord } from "../workspace/json/read";
import type { Member, Node, OverridesFile } from "./file";
import type { Table } from "./schema";
import { suggest, type ObjectShape, type RowsShape, type Shape } from "./shape";
import { ValueReader, variantOf, type Advice } from "./values";

export const ADD_MARK = "+";
export const LAYOUT_SECTION = "layout";

/** Sets the place that `path` leads to, or without a value removes it. An empty path is the whole table. */
export interface Change {
  table: string;
  path: string[];
  value?: unknown;
  at: Node;
}

type Place = Pick<Change, "table" | "path">;

function nameOf({ table, path }: Place): string {
  return [table, ...path].join(".");
}

class ChangeReader {
  private readonly values: ValueReader;

  constructor(
    private readonly file: OverridesFile,
    private readonly tables: Record<string, Table>,
    private readonly stock: Record<string, unknown>,
    advise?: Advice,
  ) {
    this.values = new ValueReader(
      file,
      (table) => [...Object.keys(stock[table] as object), ...this.addedTo(table).keys()],
      advise,
    );
  }

  read(): Change[] {
    const sections = this.file.sections.filter(({ key }) => key !== LAYOUT_SECTION);
    for (const { key, at } of sections)
      if (!Object.hasOwn(this.tables, key))
        this.file.fail(
          at,
          `There is no table "${key}". ${suggest(key, [...Object.keys(this.tables), LAYOUT_SECTION])}`,
        );
    const changes = sections.flatMap((section) =>
      this.changesAt(section, this.tables[section.key].shape, this.stock[section.key], {
        table: section.key,
        path: [],
      }),
    );
    this.requireMatchingRows();
    return changes;
  }

  private addedTo(table: string): Map<string, Node> {
    const section = this.file.sections.find(({ key }) => key === table);
    const members = section?.value.type === "object" ? this.file.membersOf(section.value, table) : [];
    return new Map(
      members.filter(({ key }) => key.startsWith(ADD_MARK)).map(({ key, at }) => [key.slice(1), at]),
    );
  }

  private changesAt({ at, value }: Member, shape: Shape, present: unknown, place: Place): Change[] {
    const merged =
      value.type === "object" && isRecord(present) && this.mergeShape(value, shape, present, place);
    if (!merged) return [{ ...place, at, value: this.values.read(value, shape, nameOf(place)) }];
    return this.file
      .membersOf(value, nameOf(place))
      .flatMap((member) => this.changesOfMember(member, merged, present, place));
  }

  /** An object that turns into another variant is not merged: it must be given whole. */
  private mergeShape(
    node: Node,
    shape: Shape,
    present: Record<string, unknown>,
    place: Place,
  ): ObjectShape | RowsShape | undefined {
    if (shape.kind === "object" || shape.kind === "rows") return shape;
    if (shape.kind !== "either") return undefined;
    const given = new Map(
      this.file.membersOf(node, nameOf(place)).map(({ key, value }) => [key, value.value]),
    );
    const variant = variantOf(shape.options, (key) => present[key]);
    return variant === variantOf(shape.options, (key) => given.get(key) ?? present[key])
      ? variant
      : undefined;
  }

  private changesOfMember(
    member: Member,
    owner: ObjectShape | RowsShape,
    present: Record<string, unknown>,
    parent: Place,
  ): Change[] {
    const isAdded = owner.kind === "rows" && member.key.startsWith(ADD_MARK);
    const key = isAdded ? member.key.slice(1) : member.key;
    const name = nameOf(parent);
    const isPresent = Object.hasOwn(present, key);
    if (owner.kind === "rows" && !isAdded && !isPresent)
      this.file.fail(
        member.at,
        `${name} has no "${key}". ${suggest(key, Object.keys(present))} To add a row, write "${ADD_MARK}${key}".`,
      );
    const shape =
      owner.kind === "rows" && isPresent
        ? owner.row
        : this.values.shapeUnder({ ...member, key }, owner, name);
    const place = { table: parent.table, path: [...parent.path, key] };
    if (member.value.type !== "null")
      return this.changesAt(member, shape, isAdded ? undefined : present[key], place);
    if (!(owner.kind === "rows" ? owner.isSparse : owner.fields[key].isOptional))
      this.file.fail(
        member.value,
        `The game needs ${nameOf(place)}, so it cannot be removed. Give it a value.`,
      );
    return [{ ...place, at: member.at }];
  }

  /** A new id needs a row in each table that has one for every such id. */
  private requireMatchingRows(): void {
    for (const [name, { shape }] of Object.entries(this.tables)) {
      if (shape.kind !== "rows" || shape.idsOf === undefined || shape.isSparse) continue;
      const rows = this.addedTo(name);
      for (const [id, at] of this.addedTo(shape.idsOf))
        if (!rows.has(id) && !Object.hasOwn(this.stock[name] as object, id))
          this.file.fail(
            at,
            `"${id}" needs a row in ${name} too. Add "${name}": { "${ADD_MARK}${id}": { ... } }.`,
          );
    }
  }
}

/** `stock` holds the tables' own values, by the same names as `tables`. */
export function readChanges(
  file: OverridesFile,
  tables: Record<string, Table>,
  stock: Record<string, unknown>,
  advise?: Advice,
): Change[] {
  return new ChangeReader(file, tables, stock, advise).read();
}

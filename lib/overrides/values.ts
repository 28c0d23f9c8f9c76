/** Reads whole values from an overrides file, and refuses those that do not fit their shape. */
import type { Member, Node, OverridesFile } from "./file";
import { describeShape, suggest, type ObjectShape, type RowsShape, type Shape } from "./shape";

const LARGEST_NUMBER = 1e9;
const ID = /^[A-Za-z][A-Za-z0-9_]{0,39}$/;
const HALF_A_CHARACTER = /\p{Surrogate}/u;

const JSON_TYPES: Record<Shape["kind"], string[]> = {
  number: ["number"],
  string: ["string"],
  boolean: ["boolean"],
  choice: ["string", "number"],
  id: ["string"],
  list: ["array"],
  tuple: ["array"],
  object: ["object"],
  rows: ["object"],
  either: [],
};

/** The option that fits an object's `kind`, and its other fields of fixed value. */
export function variantOf(options: Shape[], valueAt: (key: string) => unknown): ObjectShape | undefined {
  const fits = (key: string, shape: Shape): boolean =>
    shape.kind !== "choice" ||
    (shape.values.length > 1 && key !== "kind") ||
    shape.values.some((value) => value === valueAt(key));
  return options
    .filter((option) => option.kind === "object")
    .find(({ fields }) => Object.entries(fields).every(([key, { shape }]) => fits(key, shape)));
}

/** What to say of a key or a word that is none of the known ones, where there is more to say than the nearest. */
export type Advice = (wrong: string, known: string[]) => string | undefined;

export class ValueReader {
  /** `idsIn` gives a table's ids, with those that the file adds. */
  constructor(
    readonly file: OverridesFile,
    private readonly idsIn: (table: string) => string[] = () => [],
    private readonly advise?: Advice,
  ) {}

  /** `name` is the value's place, for messages. */
  read(node: Node, shape: Shape, name: string): unknown {
    if (shape.kind === "either")
      return this.read(
        node,
        this.optionFor(node, shape.options, name) ?? this.mismatch(node, shape, name),
        name,
      );
    if (!JSON_TYPES[shape.kind].includes(node.type)) this.mismatch(node, shape, name);
    switch (shape.kind) {
      case "choice":
        return shape.values.includes(node.value)
          ? node.value
          : this.unknown(node, shape.values.map(String), name);
      case "id":
        return this.idsIn(shape.idsOf).includes(node.value)
          ? node.value
          : this.unknown(node, this.idsIn(shape.idsOf), name);
      case "list":
        return node.children!.map((item, index) => this.read(item, shape.item, `${name}[${index}]`));
      case "tuple":
        if (node.children!.length < shape.least || node.children!.length > shape.items.length)
          this.mismatch(node, shape, name);
        return node.children!.map((item, index) => this.read(item, shape.items[index], `${name}[${index}]`));
      case "object":
      case "rows":
        return this.record(node, shape, name);
      default:
        return this.scalar(node, name);
    }
  }

  /** The shape under a key, which must be one that the object can have. */
  shapeUnder({ key, at }: Member, shape: ObjectShape | RowsShape, name: string): Shape {
    if (shape.kind === "object") {
      if (Object.hasOwn(shape.fields, key)) return shape.fields[key].shape;
      const fields = Object.keys(shape.fields);
      this.file.fail(at, `${name} has no "${key}". ${this.advise?.(key, fields) ?? suggest(key, fields)}`);
    }
    const ids = shape.idsOf === undefined ? undefined : this.idsIn(shape.idsOf);
    if (ids && !ids.includes(key))
      this.file.fail(
        at,
        `"${key}" is not in ${shape.idsOf}, which gives ${name} its ids. ${suggest(key, ids)}`,
      );
    if (!ID.test(key) || key in Object.prototype)
      this.file.fail(
        at,
        `"${key}" cannot be an id. Use up to 40 English letters, digits and _, starting with a letter.`,
      );
    return shape.row;
  }

  private record(node: Node, shape: ObjectShape | RowsShape, name: string): Record<string, unknown> {
    const record = Object.fromEntries(
      this.file
        .membersOf(node, name)
        .map((member) => [
          member.key,
          this.read(member.value, this.shapeUnder(member, shape, name), `${name}.${member.key}`),
        ]),
    );
    const missing = this.requiredKeys(shape).filter((key) => !Object.hasOwn(record, key));
    if (missing.length > 0)
      this.file.fail(
        node,
        `${name} lacks "${missing.join('", "')}". Add ${missing.length > 1 ? "them" : "it"}.`,
      );
    return record;
  }

  private requiredKeys(shape: ObjectShape | RowsShape): string[] {
    if (shape.kind === "object")
      return Object.keys(shape.fields).filter((key) => !shape.fields[key].isOptional);
    return shape.idsOf === undefined || shape.isSparse ? [] : this.idsIn(shape.idsOf);
  }

  private optionFor(node: Node, options: Shape[], name: string): Shape | undefined {
    const fitting = options.filter(({ kind }) => JSON_TYPES[kind].includes(node.type));
    if (node.type !== "object" || fitting.length < 2)
      return fitting.find(({ kind }) => kind === node.type) ?? fitting[0];
    const given = new Map(this.file.membersOf(node, name).map(({ key, value }) => [key, value]));
    const variant = variantOf(fitting, (key) => given.get(key)?.value);
    if (variant) return variant;
    const kinds = fitting.flatMap((option) => {
      const tag = option.kind === "object" ? option.fields.kind?.shape : undefined;
      return tag?.kind === "choice" ? tag.values.map(String) : [];
    });
    if (given.has("kind")) this.unknown(given.get("kind")!, kinds, `${name}.kind`);
    return this.file.fail(node, `${name} lacks "kind". Add one of ${kinds.join(", ")}.`);
  }

  private scalar(node: Node, name: string): unknown {
    if (node.type === "number" && Math.abs(node.value) > LARGEST_NUMBER)
      this.file.fail(node, `${name} is too large. Keep numbers within a billion.`);
    if (node.type !== "string") return node.value;
    if (HALF_A_CHARACTER.test(node.value))
      this.file.fail(node, `${name} holds half of a \\u pair. Type the character itself.`);
    // A Mac may store Korean as separate letters, which Maker's fonts would not join.
    return node.value.normalize();
  }

  private mismatch(node: Node, shape: Shape, name: string): never {
    const given = node.children ? "" : `, not ${JSON.stringify(node.value).slice(0, 40)}`;
    this.file.fail(node, `${name} must be ${describeShape(shape)}${given}.`);
  }

  private unknown(node: Node, known: string[], name: string): never {
    this.file.fail(
      node,
      `${name} cannot be ${JSON.stringify(node.value)}. ${this.advise?.(String(node.value), known) ?? suggest(String(node.value), known)}`,
    );
  }
}

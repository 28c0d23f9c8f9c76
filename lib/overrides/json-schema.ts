/** What an overrides file may say, as a JSON Schema for editors. The build's own reader stays the judge. */
import { isRecord } from "../workspace/json/read";
import { ADD_MARK, LAYOUT_SECTION } from "./changes";
import type { Schema } from "./schema";
import type { ObjectShape, Shape } from "./shape";

type JsonSchema = Record<string, unknown>;

const ADDED = `^\\${ADD_MARK}`;

class SchemaWriter {
  /** Rows and texts repeat thousands of times, so each distinct object is written once. */
  readonly definitions = new Map<string, string>();

  constructor(private readonly stock: Record<string, unknown>) {}

  /** `present` is today's value, whose ids are offered. Any field may be left out, since objects are merged. */
  of(shape: Shape, present?: unknown): JsonSchema {
    switch (shape.kind) {
      case "choice":
        return { enum: shape.values };
      case "id":
        return this.shared({ type: "string", examples: Object.keys(this.stock[shape.idsOf] as object) });
      case "list":
        return { type: "array", items: this.of(shape.item) };
      case "tuple":
        return { type: "array", items: shape.items.map((item) => this.of(item)), minItems: shape.least };
      case "either":
        return shape.options.length > 0 ? { anyOf: shape.options.map((option) => this.of(option)) } : {};
      case "object":
        return this.shared(this.fieldsOf(shape, present));
      case "rows": {
        const row = this.orNull(this.of(shape.row));
        const ids = Object.keys(isRecord(present) ? present : {});
        const properties = Object.fromEntries(ids.map((id) => [id, row]));
        return { type: "object", properties, additionalProperties: row };
      }
      default:
        return { type: shape.kind };
    }
  }

  fieldsOf({ fields }: ObjectShape, present?: unknown): JsonSchema {
    const properties = Object.entries(fields).map(([key, { shape, isOptional }]) => {
      const schema = this.of(shape, isRecord(present) ? present[key] : undefined);
      return [key, isOptional ? this.orNull(schema) : schema];
    });
    return { type: "object", properties: Object.fromEntries(properties), additionalProperties: false };
  }

  private orNull(schema: JsonSchema): JsonSchema {
    return this.shared({ anyOf: [schema, { type: "null" }] });
  }

  shared(schema: JsonSchema): JsonSchema {
    const text = JSON.stringify(schema);
    if (!this.definitions.has(text)) this.definitions.set(text, `d${this.definitions.size}`);
    return { $ref: `#/definitions/${this.definitions.get(text)}` };
  }
}

export function jsonSchemaOf(
  { tables, nodes }: Schema,
  stock: Record<string, unknown>,
  paths: string[],
): JsonSchema {
  const writer = new SchemaWriter(stock);
  const kind = { shape: { kind: "choice", values: Object.keys(nodes) } as Shape, isOptional: true };
  const fields = Object.assign({ kind }, ...Object.values(nodes).map((node) => node.fields));
  const entity = writer.of({ kind: "object", fields });
  const properties = {
    $schema: { type: "string" },
    ...Object.fromEntries(
      Object.entries(tables).map(([name, { shape }]) => [name, writer.of(shape, stock[name])]),
    ),
    [LAYOUT_SECTION]: {
      type: "object",
      properties: Object.fromEntries(paths.map((path) => [path, entity])),
      patternProperties: { [ADDED]: entity },
    },
  };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    allowComments: true,
    allowTrailingCommas: true,
    type: "object",
    properties,
    definitions: Object.fromEntries([...writer.definitions].map(([text, name]) => [name, JSON.parse(text)])),
  };
}

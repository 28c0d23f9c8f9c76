import { JsonDocument } from "../json/document";
import { isRecord, parseJson, unlessRefused, valueAt } from "../json/read";
import type { Span } from "../json/scan";

export interface UiEntity {
  id: string;
  path: string;
  /** Its `jsonString`: name, displayOrder, `@components` and so on. */
  body: Record<string, unknown>;
  span: Span;
}

export interface UiFile {
  document: JsonDocument;
  root: UiEntity;
  /** In the order of the file, the root among them. */
  entities: UiEntity[];
}

const MEND = "Check that it is a .ui file saved by Maker, or restore it from version control.";

export function readUiFile(bytes: Buffer, file: string): UiFile {
  const document: JsonDocument = new JsonDocument(bytes, file);
  const list = document.find("ContentProto", "Entities");
  if (!list || document.text[list.start] !== "[") {
    document.fail(list ?? document.root, `There is no ContentProto.Entities list. ${MEND}`);
  }
  const entities = document.mapChildren(list, (span) => readEntity(document, span));
  const root = entities.find(({ path }) => /^\/ui\/[^/]+$/.test(path));
  if (!root) document.fail(list, `There is no root entity, with a path such as /ui/DefaultGroup. ${MEND}`);
  return { document, root, entities };
}

function readEntity(document: JsonDocument, span: Span): UiEntity {
  const entity = document.value(span);
  const [id, path] = [valueAt(entity, "id"), valueAt(entity, "path")];
  const body = readBody(entity);
  if (typeof id === "string" && typeof path === "string" && body) return { id, path, body, span };
  return document.fail(span, `This entity needs an id, a path and a readable jsonString. ${MEND}`);
}

/** An entity's `jsonString`, which is an object in today's files and may be a string of JSON in older ones. */
export function readBody(entity: unknown): Record<string, unknown> | undefined {
  const stored = valueAt(entity, "jsonString");
  const body = typeof stored === "string" ? unlessRefused(() => parseJson(stored, "jsonString")) : stored;
  return isRecord(body) ? body : undefined;
}

export function parentPath(path: string): string {
  return path.slice(0, path.lastIndexOf("/"));
}

export function isWithin(path: string, ancestor: string): boolean {
  return path === ancestor || path.startsWith(`${ancestor}/`);
}

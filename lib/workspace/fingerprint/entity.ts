/**
 * Maker rewrites an entity whenever it saves: it adds or drops fields that hold defaults, recomputes derived
 * ones and lets floats drift. A fingerprint ignores all that, so it changes only when somebody edits.
 * In doubt a difference counts as an edit, which costs no more than a needless backup.
 */
import { isRecord, valueAt } from "../json/read";
import { writeJson, type JsonObject } from "../json/write";
import { componentType, SCHEMAS, TEXT_BACKDROP } from "../ui/schema";
import { canonical, fingerprint } from "./canonical";

type Fields = Record<string, unknown>;

const plain = (fields: JsonObject): Fields => JSON.parse(writeJson(fields));

const DEFAULTS = new Map<unknown, Fields>(
  Object.entries(SCHEMAS).map(([name, { defaults }]) => [componentType(name), plain(defaults)]),
);
const CLEAR = plain(TEXT_BACKDROP);

/** Worked out from other fields. AnimClipPlayType is here because its stock and declared defaults differ. */
const DERIVED = ["Position", "Rotation", "ZRotation", "AnimClipPlayType"];
const IN_PIXELS = ["OffsetMin", "OffsetMax", "RectSize", "anchoredPosition"];
const STEPS_PER_PIXEL = 16;

/** `body` is the entity's `jsonString`. Its id and its place among its siblings do not count. */
export function entityFingerprint(body: Fields): string {
  const components = body["@components"];
  return fingerprint({
    name: body.name,
    enable: body.enable ?? true,
    visible: body.visible ?? true,
    localize: body.localize ?? true,
    components: Array.isArray(components)
      ? components.filter(isRecord).map((component) => setFields(component, body.modelId === "uitext"))
      : components,
  });
}

/** The fields of a component that differ from what it would hold without them. */
function setFields(component: Fields, isText: boolean): Fields {
  const type = component["@type"];
  const defaults: Fields = { ...DEFAULTS.get(type), Enable: true };
  const fields = { ...component };
  if (isText && type === componentType("SpriteGUIRenderer")) {
    defaults.Color = CLEAR;
    if (valueAt(fields.Color, "a") === 0) delete fields.Color;
  }
  if (type === componentType("Text") && !fields.UseOutLine) delete fields.OutlineColor;
  if (type === componentType("UITransform")) steadyGeometry(fields);
  const isSet = ([key, value]: [string, unknown]): boolean =>
    Object.hasOwn(defaults, key) ? canonical(value) !== canonical(defaults[key]) : Boolean(value);
  return Object.fromEntries(
    Object.entries(fields).filter((field) => !DERIVED.includes(field[0]) && isSet(field)),
  );
}

/** Rounds away the drift, and drops the size of a stretched axis, which follows Maker's window. */
function steadyGeometry(transform: Fields): void {
  for (const key of IN_PIXELS.filter((name) => isRecord(transform[name]))) {
    const [x, y] = ["x", "y"].map((axis) => {
      const stretched = valueAt(transform.AnchorsMin, axis) !== valueAt(transform.AnchorsMax, axis);
      const pixels = key === "RectSize" && stretched ? 0 : valueAt(transform[key], axis);
      return typeof pixels === "number" ? Math.round(pixels * STEPS_PER_PIXEL) / STEPS_PER_PIXEL : pixels;
    });
    transform[key] = { x, y };
  }
}

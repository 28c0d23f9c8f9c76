import { valueAt } from "../workspace/json/read";
import { parentPath, type UiEntity, type UiFile } from "../workspace/ui/ui-file";
import type { Code, Report } from "./findings";
import { type Box, boxOf, overlaps, type Placed, placeIn, SCREEN, spans } from "./ui-geometry";

const RESERVED_CORNERS: [name: string, box: Box][] = [
  ["260 x 170 pixels at the top left", { x: [-960, -700], y: [370, 540] }],
  ["220 x 130 pixels at the top right", { x: [740, 960], y: [410, 540] }],
];

/** These clip or move their children, so a child's saved place says little. */
const ARRANGERS = ["Mask", "ScrollLayoutGroup", "GridView"];
const WORLD_UI_MODE = 2;

type ReportEntity = (code: Code, entity: UiEntity, message: string) => void;

function componentsOf({ body }: UiEntity): unknown[] {
  return Array.isArray(body["@components"]) ? body["@components"] : [];
}

function component(entity: UiEntity, name: string): unknown {
  return componentsOf(entity).find((part) => valueAt(part, "@type") === `MOD.Core.${name}Component`);
}

/** False for a container that only lays out its children, and for the platform's own chat. */
function isSeenOrTouched(entity: UiEntity): boolean {
  if (component(entity, "Chat")) return false;
  if (["Button", "UITouchReceive", "Text", "TextGUIRenderer"].some((name) => component(entity, name)))
    return true;
  const sprite = component(entity, "SpriteGUIRenderer");
  return sprite !== undefined && valueAt(sprite, "Color", "a") !== 0 && valueAt(sprite, "Enable") !== false;
}

function checkPlace(entity: UiEntity, box: Box, report: ReportEntity): boolean {
  if (!overlaps(box, boxOf(SCREEN))) {
    const centre = [box.x, box.y].map(([min, max]) => Math.round((min + max) / 2)).join(", ");
    report("ui-off-screen", entity, `is at (${centre}), outside the 1920 x 1080 screen. Move it in.`);
    return false;
  }
  const isBackdrop = spans(box.x, SCREEN.x) || spans(box.y, SCREEN.y);
  const corner = isBackdrop ? undefined : RESERVED_CORNERS.find(([, reserved]) => overlaps(box, reserved));
  if (corner)
    report(
      "ui-reserved-corner",
      entity,
      `reaches into the ${corner[0]}, under the platform's buttons. Move it out.`,
    );
  return corner === undefined;
}

/** Goes down from the root, and stops at a finding: mending that entity moves its children too. */
function checkPlaces({ root, entities }: UiFile, report: ReportEntity): void {
  const frames = new Map<string, Placed>([[root.path, SCREEN]]);
  for (const entity of entities.toSorted((a, b) => a.path.length - b.path.length)) {
    const parent = frames.get(parentPath(entity.path));
    const transform = component(entity, "UITransform");
    if (!parent || !transform || valueAt(transform, "UIMode") === WORLD_UI_MODE) continue;
    const placed = placeIn(parent, transform);
    const isInPlace = !isSeenOrTouched(entity) || checkPlace(entity, boxOf(placed), report);
    if (isInPlace && !ARRANGERS.some((name) => component(entity, name))) frames.set(entity.path, placed);
  }
}

function checkComponentNames({ document }: UiFile, entity: UiEntity, report: ReportEntity): void {
  const types = componentsOf(entity).map((part) => valueAt(part, "@type"));
  const expected = types.filter((type) => typeof type === "string").join(",");
  if (valueAt(document.value(entity.span), "componentNames") === expected) return;
  report(
    "ui-component-names",
    entity,
    `has componentNames that differ from its @components. Set it to "${expected}".`,
  );
}

/** The line that each entity starts on, in one pass over the text. */
function startLines({ document, entities }: UiFile): Map<UiEntity, number> {
  let line = 1;
  let offset = 0;
  return new Map(
    entities.map((entity) => {
      line += document.text.slice(offset, entity.span.start).match(/\r\n?|\n/g)?.length ?? 0;
      offset = entity.span.start;
      return [entity, line];
    }),
  );
}

/** `ownersOfIds` holds the ids of the world's other groups, and gains this one's. */
export function checkUi(file: UiFile, ownersOfIds: Map<string, string>, reportAt: Report): void {
  const lines = startLines(file);
  const report: ReportEntity = (code, entity, message) =>
    reportAt(code, { line: lines.get(entity) ?? 1 }, `${entity.path} ${message}`);
  const paths = new Set(file.entities.map(({ path }) => path));
  for (const entity of file.entities) {
    const owner = ownersOfIds.get(entity.id.toLowerCase());
    if (owner === undefined) ownersOfIds.set(entity.id.toLowerCase(), entity.path);
    else report("ui-duplicate-id", entity, `has the id of ${owner}. Give it a new UUID.`);
    const parent = parentPath(entity.path);
    if (entity !== file.root && !paths.has(parent)) {
      report("ui-orphan", entity, `has no parent: the file has no ${parent}. Add it, or fix the path.`);
    }
    checkComponentNames(file, entity, report);
  }
  checkPlaces(file, report);
}

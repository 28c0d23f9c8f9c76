import { isHeard, raise } from "../objects/events";
import type { Entity } from "./entity";

const ENABLED = "EntityEnabledInHierarchyChangedEvent";
const VISIBLE = "EntityVisibleInHierarchyChangedEvent";
const COMPONENT = "ComponentEnabledInHierarchyChangedEvent";
export const HIERARCHY_EVENTS = [ENABLED, VISIBLE, COMPONENT];

/** Notes how things stand, and gives the function that announces what has changed since. */
function snapshot(entity: Entity): () => void {
  const components = [...entity.components()];
  const wasEnabled = entity.inHierarchy("Enable");
  const wasVisible = entity.inHierarchy("Visible");
  const wereOn = components.map(({ values }) => wasEnabled && values.Enable);
  return () => {
    const [isEnabled, isVisible] = [entity.inHierarchy("Enable"), entity.inHierarchy("Visible")];
    const { proxy } = entity;
    if (isEnabled !== wasEnabled) raise(entity, ENABLED, { Entity: proxy, EnabledInHierarchy: isEnabled });
    if (isVisible !== wasVisible) raise(entity, VISIBLE, { Entity: proxy, VisibleInHierarchy: isVisible });
    components.forEach(({ values, engineType }, index) => {
      const isOn = isEnabled && values.Enable;
      if (isOn !== wereOn[index])
        raise(entity, COMPONENT, { Entity: proxy, ComponentName: engineType.name, EnabledInHierarchy: isOn });
    });
  };
}

/** Makes a change to an entity, and tells those at and below it who listen what it has enabled, disabled or hidden. */
export function watchHierarchy(top: Entity, change: () => void): void {
  const { heard } = top.space;
  if (!heard.has(ENABLED) && !heard.has(VISIBLE) && !heard.has(COMPONENT)) return change();
  const announcements: (() => void)[] = [];
  top.walkBuilt((entity) => {
    if (entity.listeners && HIERARCHY_EVENTS.some((name) => isHeard(entity, name)))
      announcements.push(snapshot(entity));
  });
  change();
  for (const announce of announcements) announce();
}

/** What the engine itself supplies, and no workspace file spells out. */
import type { ComponentTemplate, EntityTemplate } from "../runtime/image";

export function entityTemplate(
  fields: Pick<EntityTemplate, "name" | "components"> & Partial<EntityTemplate>,
): EntityTemplate {
  return { id: fields.name, enable: true, visible: true, children: [], scripted: false, ...fields };
}

function components(saved: Record<string, ComponentTemplate["saved"]>): ComponentTemplate[] {
  return Object.entries(saved).map(([name, values]) => ({ type: `${name}Component`, saved: values }));
}

const BUTTON_IMAGE = "cc3457b8e97b3e14f9d5c39ccdd640bf";

const UI_MODELS = {
  uigroup: { UITransform: {}, UIGroup: {}, CanvasGroup: {} },
  uiempty: { UITransform: {} },
  uisprite: { UITransform: {}, SpriteGUIRenderer: {} },
  uitext: { UITransform: {}, SpriteGUIRenderer: { Color: { r: 0, g: 0, b: 0, a: 0 } }, Text: {} },
  uibutton: {
    UITransform: { RectSize: { x: 200, y: 75 } },
    SpriteGUIRenderer: { ImageRUID: { DataId: BUTTON_IMAGE } },
    Button: {},
  },
};

const PLAYER_PARTS = [
  ...[
    "Transform",
    "Player",
    "PlayerController",
    "Movement",
    "State",
    "Rigidbody",
    "Kinematicbody",
    "Sideviewbody",
  ],
  ...[
    "AvatarRenderer",
    "AvatarStateAnimation",
    "CostumeManager",
    "Camera",
    "NameTag",
    "ChatBalloon",
    "Trigger",
  ],
  ...["Inventory", "DamageSkin", "DamageSkinSetting", "DamageSkinSpawner", "HitEffectSpawner"],
];

export const STOCK_MODELS: Record<string, EntityTemplate> = Object.fromEntries(
  Object.entries({ ...UI_MODELS, player: Object.fromEntries(PLAYER_PARTS.map((name) => [name, {}])) }).map(
    ([name, saved]) => [name, entityTemplate({ name, components: components(saved) })],
  ),
);

export const EMPTY_MAP: EntityTemplate = entityTemplate({
  name: "map01",
  components: components({ Map: {} }),
});

/** What the engine itself supplies, and no workspace file spells out. */
import type { CollisionGroupImage, ComponentTemplate, EntityTemplate } from "../runtime/image";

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
  UIGroup: { UITransform: {}, UIGroup: {}, CanvasGroup: {} },
  UIEmpty: { UITransform: {} },
  UISprite: { UITransform: {}, SpriteGUIRenderer: {} },
  UIText: { UITransform: {}, SpriteGUIRenderer: { Color: { r: 0, g: 0, b: 0, a: 0 } }, Text: {} },
  UITextGUIRenderer: { UITransform: {}, TextGUIRenderer: {} },
  UIButton: {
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

const DRAWN = ["Transform", "SpriteRenderer"];
const MONSTER = [...DRAWN, "StateAnimation", "Rigidbody", "Movement", "State", "Hit", "DamageSkinSpawner"];

const WORLD_MODELS = {
  player: PLAYER_PARTS,
  mapempty: ["Transform"],
  mapobject: DRAWN,
  foothold: [...DRAWN, "CustomFoothold"],
  portal: [...DRAWN, "Portal", "Tag"],
  ladder: ["Transform", "ClimbableSpriteRenderer", "Climbable"],
  basicparticle: ["Transform", "BasicParticle"],
  staticnpc: [...DRAWN, "Rigidbody", "State", "ChatBalloon", "StateAnimation", "NameTag"],
  staticmonster: [...DRAWN, "StateAnimation"],
  movemonster: [...MONSTER, "AIWander"],
  chasemonster: [...MONSTER, "AIChase"],
};

function stockModel(name: string, saved: Parameters<typeof components>[0]): [string, EntityTemplate] {
  const id = name.toLowerCase();
  return [id, entityTemplate({ id, name, modelId: id, components: components(saved) })];
}

export const STOCK_MODELS: Record<string, EntityTemplate> = Object.fromEntries([
  ...Object.entries(UI_MODELS).map(([name, saved]) => stockModel(name, saved)),
  ...Object.entries(WORLD_MODELS).map(([name, parts]) =>
    stockModel(name, Object.fromEntries(parts.map((part) => [part, {}]))),
  ),
]);

export const STOCK_ALIASES = new Map([
  ["renderguid", { type: "SpriteRendererComponent", property: "SpriteRUID" }],
  ["actionSheet", { type: "StateAnimationComponent", property: "ActionSheet" }],
]);

const ENGINE_GROUPS = ["TriggerBox", "HitBox", "Interaction", "Portal", "Climbable"];

export const STOCK_COLLISION_GROUPS: CollisionGroupImage[] = [
  { id: "Default", name: "Default", meets: ["Default"] },
  ...ENGINE_GROUPS.map((name) => ({ id: `MOD@${name}`, name, meets: [`MOD@${name}`] })),
];

export const EMPTY_MAP: EntityTemplate = entityTemplate({
  name: "map01",
  components: components({ Map: {} }),
});

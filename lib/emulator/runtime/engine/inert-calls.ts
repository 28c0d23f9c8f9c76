/** Calls that only change what is drawn, or how bodies move. Each subject gives one warning, and nothing acts on them. */
import type { Callback } from "../core/lua";
import type { Component } from "../entities/entity";
import { worldPlacement } from "../entities/placement";
import { childNamed } from "../entities/registry";
import { emulate } from "../objects/emulation";
import { vector2 } from "../values/vectors";

const SCROLLING = "ResetScrollPosition SetScrollNormalizedPosition SetScrollPositionByItemIndex";
const ANIMATING = "SetActionSheet RemoveActionSheet";
const PAINTING = "FillColor ResetWithColor ResetWithColors SetAlpha SetPixel SetPixels SetPixelsByRGBAInt";
const TWEENING = "Play Stop Pause RestartFromCurrentPosition";
const PLAYING = "Play Stop Pause ClearScreen";

const WITHOUT_RESULT: Record<string, string> = {
  AvatarRendererComponent: "ChangeMaterial PlayEmotion SetAlpha SetAvatarPartColor SetColor",
  AvatarGUIRendererComponent: "ChangeMaterial PlayEmotion SetAvatarPartColor",
  AvatarStateAnimationComponent: ANIMATING,
  StateAnimationComponent: ANIMATING,
  CostumeManagerComponent: "SetEquip",
  SpriteRendererComponent: "ChangeMaterial",
  SpriteGUIRendererComponent: "ChangeMaterial",
  CameraComponent: "ChangeMaterial",
  MaterialService: "ChangeMaterialProperty",
  BackgroundComponent: "ChangeBackgroundByTemplateRUID ChangeBackgroundBySolidColor",
  RigidbodyComponent: "AddForce SetForce SetForceReserve SetUseCustomMove PositionReset AttachTo Detach",
  PhysicsRigidbodyComponent: "Sleep ApplyForce SetLinearVelocity",
  MovementComponent: "MoveToDirection Stop Jump DownJump",
  PlayerControllerComponent: "AddCondition SetActionKey RemoveActionKey RemoveAllActionKeyByActionName",
  ScrollLayoutGroupComponent: SCROLLING,
  GridViewComponent: SCROLLING,
  DamageSkinService: "Play PlayTextDamage PreloadAsync",
  ScreenTransitionService: "DissolveScreen SetFadeInOutEnable SetFadeInTime SetFadeOutTime",
  TweenLineComponent: TWEENING,
  TweenFloatingComponent: TWEENING,
  TweenCircularComponent: TWEENING,
  BasicParticleComponent: "Play Stop",
  UIBasicParticleComponent: "Play Stop",
  YoutubePlayerCommonComponent: PLAYING,
  YoutubePlayerGUIComponent: PLAYING,
  YoutubePlayerWorldComponent: PLAYING,
  RectTileMapComponent: "BoxFill BoxRemove Clear Reset SetTile RemoveTile",
  PixelRendererComponent: PAINTING,
  PixelGUIRendererComponent: PAINTING,
  LogService: "SetShouldShowServerLog",
};

for (const [typeName, names] of Object.entries(WITHOUT_RESULT))
  emulate(typeName, { inert: Object.fromEntries(names.split(" ").map((name) => [name, () => {}])) });

for (const kind of ["Rigidbody", "Kinematicbody", "Sideviewbody"])
  emulate(`${kind}Component`, { inert: { IsOnGround: () => true } });
emulate("KinematicbodyComponent", {
  inert: {
    GetWorldGroundPosition: ({ entity }: Component) =>
      vector2(worldPlacement(entity).x, worldPlacement(entity).y),
  },
});
emulate("MovementComponent", {
  inert: {
    IsFaceLeft: ({ entity }: Component) =>
      (entity.component("PlayerControllerComponent")?.values.LookDirectionX ?? -1) < 0,
  },
});

emulate("PlayerControllerComponent", { inert: { GetActionName: () => "" } });

const scrollPosition: Callback = (_view, axis) => (axis === undefined ? vector2(0, 0) : 0);
for (const typeName of ["ScrollLayoutGroupComponent", "GridViewComponent"])
  emulate(typeName, { inert: { GetScrollNormalizedPosition: scrollPosition } });

/** An avatar's parts are bare entities, which take events and draw nothing. */
function avatarPart(name: string): Callback {
  return ({ entity, space }: Component) => {
    const template = { id: `${entity.id}/${name}`, name, enable: true, visible: true, scripted: false };
    const components = [{ type: "TransformComponent", saved: {} }];
    return (
      childNamed(entity, name) ??
      space.entities.create({ ...template, components, children: [] }, entity, false)
    ).proxy;
  };
}

for (const typeName of ["AvatarRendererComponent", "AvatarGUIRendererComponent"]) {
  emulate(typeName, {
    inert: {
      GetAvatarRootEntity: avatarPart("AvatarRoot"),
      GetBodyEntity: avatarPart("Body"),
      GetFaceEntity: avatarPart("Face"),
    },
  });
}

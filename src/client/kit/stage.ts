import { ART } from "../../content/art";
import { MODELS } from "../../content/models";
import { PALETTE } from "../../content/palette";
import { currentSettings } from "./preferences";
import { Sprite } from "./sprite";

/**
 * The game's own patch of the world, far from anything on the creator's map, with its own camera. Its entities are
 * spawned on this client, so no other player sees them. Positions are world units from its centre.
 */
interface Stage {
  root: Entity;
  camera: Entity;
  /** Hides the creator's background. */
  curtain: Sprite;
}

export interface Point {
  x: number;
  y: number;
}

const CENTRE: Point = { x: 1000, y: 1000 };
const CURTAIN_UNITS = 400;
const CURTAIN_ORDER = 0;

let stage: Stage | undefined;
let zoomPercent = 100;
let spawnCount = 0;

function spawn(modelId: string, position: Vector3, parent: Entity): Entity {
  spawnCount++;
  const entity = _SpawnService.SpawnByModelId(modelId, `${modelId}${spawnCount}`, position, parent);
  if (entity === undefined) throw new Error(`Gravehand cannot find its model ${modelId}. Refresh in Maker.`);
  return entity;
}

function build(): Stage {
  const root = spawn(MODELS.sprite, new Vector3(CENTRE.x, CENTRE.y, 0), _UserService.LocalPlayer.CurrentMap);
  const curtain = new Sprite(spawn(MODELS.sprite, Vector3.zero, root), CURTAIN_ORDER);
  curtain.draw(ART.square, 0, 0, CURTAIN_UNITS, CURTAIN_UNITS).tint(PALETTE.night, 1);
  return { root, camera: spawn(MODELS.camera, Vector3.zero, root), curtain };
}

/** A client holds one map, so the stage is lost when a creator's script moves the player, and is built again. */
function liveStage(): Stage {
  if (stage !== undefined && isvalid(stage.root)) return stage;
  stage = build();
  stage.camera.CameraComponent.ZoomRatio = zoomPercent;
  return stage;
}

/** On joining, and between two maps, the player has none. */
export function isMapReady(): boolean {
  if (stage !== undefined && isvalid(stage.root)) return true;
  const player = _UserService.LocalPlayer;
  return isvalid(player) && isvalid(player.CurrentMap);
}

export function stageCamera(): CameraComponent {
  return liveStage().camera.CameraComponent;
}

export function closeStage(): void {
  if (stage !== undefined && isvalid(stage.root)) stage.root.Destroy();
  stage = undefined;
}

/** Changes whenever the stage is built again, which is how pools learn that their sprites are gone. */
export function stageRoot(): Entity {
  return liveStage().root;
}

export function spawnOnStage(modelId: string, parent: Entity = stageRoot()): Entity {
  return spawn(modelId, Vector3.zero, parent);
}

export function lookAt(x: number, y: number): void {
  liveStage().camera.TransformComponent.Position = new Vector3(x, y, 0);
}

export function setZoom(percent: number): void {
  zoomPercent = percent;
  liveStage().camera.CameraComponent.ZoomRatio = percent;
}

export function shakeCamera(intensity: number, seconds: number): void {
  if (currentSettings().shake) liveStage().camera.CameraComponent.ShakeCamera(intensity, seconds);
}

export function screenToStage(screenPoint: Vector2): Point {
  const world = _UILogic.ScreenToWorldPosition(screenPoint);
  return { x: world.x - CENTRE.x, y: world.y - CENTRE.y };
}

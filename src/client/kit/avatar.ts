// The player's own MapleStory avatar, which they may choose as the hero.
import type { Pose } from "../../content/art-library/types";
import { currentSettings } from "./preferences";

/** The engine's names for the action of the body, and of what it wears. */
const ACTIONS: Record<Pose | "stand", [core: string, parts: string]> = {
  stand: ["stand1", "stand1"],
  move: ["walk1", "walk1"],
  attack: ["swingO1", "swingO1"],
  hit: ["alert", "alert"],
  die: ["dead", "stand1"],
};

let hasFailed = false;

/** What `draw` returns. Undefined if the player does not want their avatar, or the engine has ever refused any of it. */
export function tryAvatar(draw: () => boolean): boolean | undefined {
  if (hasFailed || !currentSettings().avatar) return undefined;
  try {
    return draw();
  } catch (error) {
    hasFailed = true;
    log_warning(`Gravehand cannot draw the avatar, and draws the necromancer: ${error}`);
    return undefined;
  }
}

/** An entity with a CostumeManagerComponent and either avatar renderer. */
export class Avatar {
  private action?: string;

  constructor(readonly entity: Entity) {
    entity.CostumeManagerComponent.DefaultEquipUserId = _UserService.LocalPlayer.PlayerComponent.UserId;
  }

  /** False until the engine has given it a body. */
  act(pose: Pose | undefined): boolean {
    const [core, parts] = ACTIONS[pose ?? "stand"];
    if (core === this.action) return true;
    const { AvatarRendererComponent: inWorld, AvatarGUIRendererComponent: inUi } = this.entity;
    const body = (inWorld ?? inUi).GetBodyEntity();
    if (!isvalid(body)) return false;
    this.action = core;
    body.SendEvent(new ActionStateChangedEvent(core, parts));
    return true;
  }
}

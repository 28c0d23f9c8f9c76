import { avatarModel, cameraModel, spriteModel } from "../../lib/workspace/model";
import type { Model } from "../../lib/workspace/model";

/** Their ids, the names in lower case, are listed for the scripts in src/content/models.ts. */
export const MODELS: readonly Model[] = [
  spriteModel("GravehandSprite"),
  cameraModel("GravehandCamera"),
  avatarModel("GravehandAvatar"),
];

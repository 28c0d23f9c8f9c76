/** Ids of the models that ui/layouts/models.ts generates and the stage spawns. */
export const MODELS = {
  sprite: "gravehandsprite",
  avatar: "gravehandavatar",
  camera: "gravehandcamera",
};

/** The components whose data the emulator only stores. A script that leans on one is told so, once. */
import type { Fields } from "../core/lua";
import type { Instance } from "./instance";
import { typeOf } from "./object-type";

const ACTED_ON = [
  "Component",
  ...["Transform", "UITransform", "UIGroup", "CanvasGroup", "Mask", "Button", "UITouchReceive", "Player"].map(
    (name) => `${name}Component`,
  ),
  ...["SpriteRenderer", "SpriteGUIRenderer", "Text", "TextGUIRenderer"].map((name) => `${name}Component`),
];
const OF_THE_CAMERA = ["ZoomRatio", "ZoomRatioMin", "ZoomRatioMax", "CameraOffset", "ScreenOffset"];

/** These change the screen without being asked, so having one is reason enough for a warning. */
const SELF_ACTING = [
  "ScrollLayoutGroupComponent",
  "GridViewComponent",
  "SliderComponent",
  "TextInputComponent",
];

export function isInert(componentName: string, propertyName: string): boolean {
  return componentName === "CameraComponent"
    ? !OF_THE_CAMERA.includes(propertyName)
    : !ACTED_ON.includes(componentName);
}

/** A script that turns a behaviour off gets what it asks for. */
function isOff(value: unknown): boolean {
  const fields = typeOf(value)?.fields;
  return fields ? fields.every((field) => (value as Fields)[field] === 0) : value === false || value === 0;
}

export function warnOfInertWrite({ space, engineType }: Instance, name: string, value: unknown): void {
  if (isOff(value)) return;
  space.world.journal.warnOnce(
    space,
    `The emulator stores ${engineType.name}.${name}, but does not act on it.`,
  );
}

export function warnOfInertComponent({ space, engineType }: Instance): void {
  if (!SELF_ACTING.includes(engineType.name)) return;
  space.world.journal.warnOnce(space, `The emulator stores a ${engineType.name}, but does not act on it.`);
}

/** What the emulator only stores. A script that leans on it is told so, once for each subject. */
import type { Fields } from "../core/lua";
import type { Instance } from "./instance";
import { typeOf } from "./object-type";

const ACTED_ON = [
  ...["", "Transform", "UITransform", "UIGroup", "CanvasGroup", "Mask", "Button", "UITouchReceive", "Player"],
  ...["SpriteRenderer", "SpriteGUIRenderer", "Text", "TextGUIRenderer", "Sound", "Tag", "State", "AI"],
  ...["Trigger", "Interaction", "TouchReceive", "TextInput", "PolygonRenderer", "Attack", "Hit"],
].map((name) => `${name}Component`);
const OF_THE_CAMERA = ["ZoomRatio", "ZoomRatioMin", "ZoomRatioMax", "CameraOffset", "ScreenOffset"];

/** These change the screen without being asked, so having one is reason enough for a warning. */
const SELF_ACTING = ["ScrollLayoutGroupComponent", "SliderComponent"];

/** The members that share one warning, by patterns of `Type.Member`. Any other type has a warning to itself. */
const SUBJECTS: [string, string[]][] = [
  ["materials", ["Material"]],
  ["avatars", ["^Avatar", "^Costume", "^StateStringTo"]],
  [
    "physics",
    ["body", "^Physics", "Joint", "^Movement", "Foothold", "^AIChase", "^AIWander", "^PlayerController"],
  ],
];

export function isInert(componentName: string, propertyName: string): boolean {
  return componentName === "CameraComponent"
    ? !OF_THE_CAMERA.includes(propertyName)
    : !ACTED_ON.includes(componentName) || propertyName.startsWith("Material");
}

/** A script that turns a behaviour off gets what it asks for. */
function isOff(value: unknown): boolean {
  const fields = typeOf(value)?.fields;
  return fields ? fields.every((field) => (value as Fields)[field] === 0) : value === false || value === 0;
}

const subjects: Record<string, string | undefined> = {};

function warn({ space }: Instance, typeName: string, name: string, verb: string): void {
  const member = `${typeName}.${name}`;
  const isOf = (pattern: string): boolean => string.find(member, pattern)[0] !== undefined;
  const subject = (subjects[member] ??=
    SUBJECTS.find(([, patterns]) => patterns.some((each) => isOf(each)))?.[0] ?? typeName);
  if (space.world.journal.hasWarned(subject)) return;
  const rest = subject === typeName ? "" : ` The same goes for the rest of ${subject}.`;
  space.world.journal.warnOnce(
    space,
    `The emulator ${verb} ${member}, but does not act on it.${rest}`,
    subject,
  );
}

export function warnOfInertWrite(instance: Instance, owner: string, name: string, value: unknown): void {
  if (!isOff(value)) warn(instance, owner, name, "stores");
}

export function warnOfInertCall(instance: Instance, owner: string, name: string): void {
  warn(instance, owner, name, "accepts");
}

export function warnOfInertComponent({ space, engineType: { name } }: Instance): void {
  if (SELF_ACTING.includes(name))
    space.world.journal.warnOnce(space, `The emulator stores a ${name}, but does not act on it.`, name);
}

/** Entity templates that scripts spawn with `SpawnByModelId`, and the `.model` files that hold them. */
import { Refusal } from "../refusal";
import { CORE_VERSION, writeDataFile } from "./envelope";
import { float, type Json, type JsonObject } from "./json/write";
import { color, vector2, type Paint, type Pair } from "./values";

export interface SpriteModel {
  kind: "sprite";
  /** The file is `<name>.model`, and the model's id is the name in lower case. */
  name: string;
  /** Default: none, which draws nothing until a script sets SpriteRUID. */
  ruid?: string;
  color?: Paint;
  sortingLayer?: string;
  orderInLayer?: number;
}

/** A rigid, centred camera that is not confined to the map. */
export interface CameraModel {
  kind: "camera";
  name: string;
  /** In percent, from 30 to 500. Default: 100. */
  zoom?: number;
}

/** It draws an avatar, once a script has set its CostumeManagerComponent's user. */
export interface AvatarModel {
  kind: "avatar";
  name: string;
}

export type Model = SpriteModel | CameraModel | AvatarModel;

export function spriteModel(name: string, options: Omit<SpriteModel, "kind" | "name"> = {}): SpriteModel {
  return { kind: "sprite", name, ...options };
}

export function cameraModel(name: string, options: Omit<CameraModel, "kind" | "name"> = {}): CameraModel {
  return { kind: "camera", name, ...options };
}

export function avatarModel(name: string): AvatarModel {
  return { kind: "avatar", name };
}

interface Typed {
  type: string;
  value: Json;
}

function system(type: "String" | "Boolean" | "Int32" | "Single", value: Json): Typed {
  return {
    type: `System.${type}, mscorlib, Version=4.0.0.0, Culture=neutral, PublicKeyToken=b77a5c561934e089`,
    value,
  };
}

function engine(type: "MODVector2" | "MODColor", fields: JsonObject): Typed {
  const name = `MOD.Core.${type}, MOD.Core`;
  return {
    type: `${name}, Version=${CORE_VERSION}, Culture=neutral, PublicKeyToken=null`,
    value: { $type: name, ...fields },
  };
}

function spriteValues(model: SpriteModel): Record<string, Typed> {
  return {
    SpriteRUID: system("String", model.ruid ?? ""),
    SortingLayer: system("String", model.sortingLayer ?? "Default"),
    OrderInLayer: system("Int32", model.orderInLayer ?? 0),
    Color: engine("MODColor", color(model.color ?? [1, 1, 1])),
  };
}

function cameraValues(model: CameraModel): Record<string, Typed> {
  const pair = (value: Pair): Typed => engine("MODVector2", vector2(value));
  return {
    ConfineCameraArea: system("Boolean", false),
    Damping: pair([0, 0]),
    DeadZone: pair([0, 0]),
    SoftZone: pair([0, 0]),
    ScreenOffset: pair([0.5, 0.5]),
    ZoomRatio: system("Single", float(model.zoom ?? 100)),
  };
}

/** The component that has values, those values, and the components that it needs beside it. */
function partsOf(model: Model): [component: string, values: Record<string, Typed>, others: string[]] {
  if (model.kind === "sprite") return ["MOD.Core.SpriteRendererComponent", spriteValues(model), []];
  if (model.kind === "camera") return ["MOD.Core.CameraComponent", cameraValues(model), []];
  const values = { SortingLayer: system("String", "Default") };
  return ["MOD.Core.AvatarRendererComponent", values, ["MOD.Core.CostumeManagerComponent"]];
}

export function writeModel(model: Model): string {
  if (!/^[A-Za-z]\w*$/.test(model.name)) {
    throw new Refusal(`"${model.name}" cannot name a model. Use letters, digits and underscores.`);
  }
  const id = model.name.toLowerCase();
  const [component, values, others] = partsOf(model);
  return writeDataFile("model", id, {
    Use: "Json",
    Json: {
      Version: 1,
      Name: model.name,
      BaseModelId: null,
      Id: id,
      Components: ["MOD.Core.TransformComponent", ...others, component],
      Properties: [],
      Values: Object.entries(values).map(([name, { type, value }]) => ({
        TargetType: component,
        Name: name,
        ValueType: { $type: "MODNativeType", type },
        Value: value,
      })),
      EventLinks: [],
      Children: [],
    },
  });
}

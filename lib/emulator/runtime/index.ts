import "./engine/index";
import type { WorldImage } from "./image";
import type { Settings } from "./options";
import { Store, type StoreSettings } from "./storage/store";
import { World } from "./world";

export { decodeJson, encodeJson } from "./core/json";
export { runHeadless } from "./play/headless";
export { createBridge } from "./scene/bridge";
export { describeHere } from "./scripting/trace";

export function createWorld(image: WorldImage, settings?: Partial<Settings>): World {
  return new World(image, settings);
}

export function createStore(settings?: Partial<StoreSettings>): Store {
  return new Store(settings);
}

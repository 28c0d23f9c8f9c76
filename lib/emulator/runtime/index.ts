import "./engine/index";
import type { WorldImage } from "./image";
import type { LogSink, Settings } from "./options";
import { HeadlessPlay, type HeadlessRun } from "./play/headless";
import { Store, type StoreSettings } from "./storage/store";
import { World } from "./world";

export { decodeJson, encodeJson } from "./core/json";
export { supportOf } from "./objects/emulation";
export { createBridge } from "./scene/bridge";
export { describeHere } from "./scripting/trace";

export function createWorld(image: WorldImage, settings?: Partial<Settings>): World {
  return new World(image, settings);
}

export function createHeadlessPlay(image: WorldImage, run: HeadlessRun, onLog: LogSink): HeadlessPlay {
  return new HeadlessPlay(image, run, onLog);
}

export function createStore(settings?: Partial<StoreSettings>): Store {
  return new Store(settings);
}

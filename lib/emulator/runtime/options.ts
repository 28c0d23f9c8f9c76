import type { Callback, Fields } from "./core/lua";
import type { Resource } from "./scene/format";
import type { Store } from "./storage/store";
import type { Insets } from "./ui/screen";

export type LogLevel = "log" | "warning" | "error";
export type LogSink = (level: LogLevel, text: string, where: string) => void;

export interface Settings {
  seed: number;
  /** The clients' frames a second during `advance`. */
  fps: number;
  /** Seconds, one way. */
  latency: number;
  /** The share of calls that are lost. */
  drop: number;
  /** The share of calls that are held back, so that later ones overtake them. */
  reorder: number;
  /** The Lua instructions that one call chain may run without waiting. False runs scripts with no debug hook. */
  loopLimit: number | false;
  /** Whether it is a released world rather than a test in Maker. */
  published: boolean;
  /** `Environment.WorldId`. No file of a workspace holds the real one. */
  worldId: string;
  /** The engine's version, in place of the workspace's. */
  coreVersion?: string;
  /** What the engine lacks: services by name, and members as `Type.Member`. */
  without?: string[];
  /** What the creator has registered on Nexon's site, by id. Without a list, every id is taken to exist. */
  badges?: Record<string, Fields | undefined>;
  products?: Record<string, Fields | undefined>;
  /** False leaves the Logics' lifecycle out, for those who only want to call modules. */
  begin: boolean;
  /** Only record script errors, where the default is to raise them from the call that led to them. */
  tolerateErrors: boolean;
  /** Inspector values, by Logic and property. */
  properties: Record<string, Fields | undefined>;
  /** What `_ResourceService` knows, by RUID. */
  resources: Record<string, Resource | undefined>;
  /** For other people's worlds: what released games do against the documents is a warning, and not an error. */
  lenient?: boolean;
  /** Worlds on one store are servers of one game: they share its data and its clock. */
  store?: Store;
  onLog?: LogSink;
}

export const DEFAULT_SETTINGS: Settings = {
  seed: 1,
  fps: 60,
  latency: 0.05,
  drop: 0,
  reorder: 0,
  loopLimit: 200_000_000,
  published: false,
  worldId: "00000000000000000000000000000000",
  begin: true,
  tolerateErrors: false,
  properties: {},
  resources: {},
};

export interface JoinOptions {
  /** These default to ones made from the name, so the same name is the same user on every server. */
  userId?: string;
  profileCode?: string;
  locale?: string;
  width?: number;
  height?: number;
  mobile?: boolean;
  safeArea?: Insets;
  /** Seconds for which the local player's `CurrentMap` is still nil. */
  mapDelay?: number;
  /** Seconds to play before `join` returns. */
  settle?: number;
  /** Runs no scripts on this client, which makes it cheap. It can still forge calls and overhear them. */
  silent?: boolean;
  /** Hears every call that reaches this client: the script's name, the method and the arguments. */
  onCall?: Callback;
}

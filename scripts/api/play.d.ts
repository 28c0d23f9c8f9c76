/** Plays a world from Node, on the embedded Lua. docs/emulator.md says what the emulator does and does not do. */

export interface WorldOptions {
  /** Workspaces or folders of scripts. By default the project's world, or without a project the game. */
  folders?: string[];
  seed?: number;
  fps?: number;
  /** Seconds one way, the share of calls lost, and the share held back. */
  latency?: number;
  drop?: number;
  reorder?: number;
  /** Inspector values: `{ Gravehand: { AutoStart: false } }`. */
  properties?: Record<string, Record<string, string | number | boolean>>;
  /** What `Environment:IsPublishedPlay()` says. */
  published?: boolean;
  worldId?: string;
  /** Warn of what released games do against Nexon's documents, in place of failing. */
  lenient?: boolean;
  /** Keep script errors for `errors()`, in place of throwing them. */
  tolerateErrors?: boolean;
}

export interface JoinOptions {
  locale?: string;
  width?: number;
  height?: number;
  mobile?: boolean;
  userId?: string;
}

/** A UI path, the end of one, or pixels from the screen's bottom left. */
export type Target = string | { x: number; y: number };
/** A mouse button, or a finger's number. */
export type Pointer = "left" | "middle" | "right" | number;

export interface Look {
  path: string;
  shown: boolean;
  text?: string;
  texts: string[];
  children: string[];
  image?: string;
  color?: string;
  textColor?: string;
  alpha: number;
  fill?: number;
  rect: Record<"left" | "right" | "bottom" | "top" | "x" | "y" | "width" | "height", number>;
}

export interface Space {
  /**
   * Runs mLua there, with `args` as its `...`, and gives its first result. An empty table comes back as `[]`, and an
   * engine object as its name.
   */
  eval<Result = unknown>(lua: string, ...args: unknown[]): Result;
}

export interface Player extends Space {
  readonly userId: string;
  /** Keys go by their `KeyboardKey` names. */
  press(key: string): void;
  hold(key: string, seconds?: number): void;
  release(key: string): void;
  /** Throws if no pointer can reach the target, naming what is in the way. */
  click(target: Target, pointer?: Pointer): void;
  hover(target: Target): void;
  drag(from: Target, to: Target, pointer?: Pointer): void;
  look(path: string): Look;
  texts(): string[];
  sees(words: string): boolean;
  canClick(path: string): boolean;
  /** Where a point of the world is on the screen. */
  screenPointOf(x: number, y: number): { x: number; y: number };
  leave(): void;
}

export interface World {
  readonly server: Space;
  join(name: string, options?: JoinOptions): Player;
  advance(seconds: number): void;
  /** Throws if `isDone` is still false after `limit` seconds of play, which are 30 by default. */
  advanceUntil(isDone: () => unknown, limit?: number): void;
  /** The recent lines of the log. */
  logs(): string[];
  errors(): string[];
  /** Shuts the server down in order. */
  stop(): void;
}

/** A server with nobody on it. A script error is thrown from the call that played that frame. */
export function playWorld(options?: WorldOptions): Promise<World>;

// What a player may change on the settings page.
import type { Settings } from "../core/profile-view";

export type SettingChanges = Partial<Omit<Settings, "keys">>;

/** Percent, as are the speeds. */
export const VOLUMES = [0, 25, 50, 75, 100];
export const FIGHT_SPEEDS = [75, 100, 150, 200, 300];

/** The actions whose key can be moved. Those of one group share a screen, so no two of them may share a key. */
export const MOVABLE_ACTIONS = {
  arena: [
    "moveUp",
    "moveLeft",
    "moveDown",
    "moveRight",
    "attackNearest",
    "summon",
    "explode",
    "formation",
    "refine",
    "legion",
    "reroll",
    "pause",
  ],
  fight: [
    "endTurn",
    "mana",
    "potion1",
    "potion2",
    "potion3",
    "drawPile",
    "discardPile",
    "exhaustPile",
    "buriedPile",
  ],
  adventure: ["quest", "map", "deck", "gear", "undo"],
} as const;

/** Where an action can be moved to. The other keys mean one thing on every screen. */
// prettier-ignore
const FREE_KEYS = [
  "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "P", "Q", "R", "S", "T", "U", "V", "W", "Y", "Z",
  "Space", "Tab", "Shift", "Ctrl",
] as const;

export type KeyGroup = keyof typeof MOVABLE_ACTIONS;
export type MovableAction = (typeof MOVABLE_ACTIONS)[KeyGroup][number];
export type FreeKey = (typeof FREE_KEYS)[number];
export type KeyMoves = Partial<Record<MovableAction, FreeKey>>;

export const KEY_GROUPS: readonly KeyGroup[] = ["arena", "fight", "adventure"];

export function isFreeKey(name: unknown): name is FreeKey {
  return FREE_KEYS.includes(name as FreeKey);
}

/** The actions that share a screen with this one, itself included. None, unless it can be moved. */
export function groupWith(action: unknown): readonly MovableAction[] {
  for (const group of KEY_GROUPS) {
    const actions: readonly MovableAction[] = MOVABLE_ACTIONS[group];
    if (actions.includes(action as MovableAction)) return actions;
  }
  return [];
}

// What each key means. Screens speak only of actions, so a key changes here alone.
import { isFreeKey } from "../../protocol/settings";
import { currentSettings } from "../kit/preferences";

/** A key's name is also its label on screen. */
// prettier-ignore
const KEYS = {
  A: KeyboardKey.A, B: KeyboardKey.B, C: KeyboardKey.C, D: KeyboardKey.D, E: KeyboardKey.E, F: KeyboardKey.F,
  G: KeyboardKey.G, H: KeyboardKey.H, I: KeyboardKey.I, J: KeyboardKey.J, K: KeyboardKey.K, L: KeyboardKey.L,
  M: KeyboardKey.M, N: KeyboardKey.N, O: KeyboardKey.O, P: KeyboardKey.P, Q: KeyboardKey.Q, R: KeyboardKey.R,
  S: KeyboardKey.S, T: KeyboardKey.T, U: KeyboardKey.U, V: KeyboardKey.V, W: KeyboardKey.W, X: KeyboardKey.X,
  Y: KeyboardKey.Y, Z: KeyboardKey.Z, "1": KeyboardKey.Alpha1, "2": KeyboardKey.Alpha2,
  "3": KeyboardKey.Alpha3, "4": KeyboardKey.Alpha4, "5": KeyboardKey.Alpha5, "6": KeyboardKey.Alpha6,
  "7": KeyboardKey.Alpha7, "8": KeyboardKey.Alpha8, "9": KeyboardKey.Alpha9, "0": KeyboardKey.Alpha0,
  Num1: KeyboardKey.Keypad1, Num2: KeyboardKey.Keypad2, Num3: KeyboardKey.Keypad3, Num4: KeyboardKey.Keypad4,
  Num5: KeyboardKey.Keypad5, Num6: KeyboardKey.Keypad6, Num7: KeyboardKey.Keypad7, Num8: KeyboardKey.Keypad8,
  Num9: KeyboardKey.Keypad9, Num0: KeyboardKey.Keypad0, Up: KeyboardKey.UpArrow, Down: KeyboardKey.DownArrow,
  Left: KeyboardKey.LeftArrow, Right: KeyboardKey.RightArrow, Enter: KeyboardKey.Return,
  NumEnter: KeyboardKey.KeypadEnter, Esc: KeyboardKey.Escape, Space: KeyboardKey.Space, Tab: KeyboardKey.Tab,
  PgUp: KeyboardKey.PageUp, PgDn: KeyboardKey.PageDown, F2: KeyboardKey.F2, Pause: KeyboardKey.Pause,
  Alt: KeyboardKey.LeftAlt, Win: KeyboardKey.LeftWindows, Cmd: KeyboardKey.LeftApple,
  Shift: KeyboardKey.LeftShift, Ctrl: KeyboardKey.LeftControl, Bksp: KeyboardKey.Backspace,
  LeftClick: KeyboardKey.Mouse0, RightClick: KeyboardKey.Mouse1,
};

/**
 * The first key of each is the one that is shown, and that a player can move if protocol/settings.ts lists the action.
 * Actions that never share a screen may share a key.
 */
const BINDINGS = {
  // Everywhere.
  up: ["Up"],
  down: ["Down"],
  left: ["Left"],
  right: ["Right"],
  confirm: ["Enter", "NumEnter"],
  back: ["Esc"],
  leave: ["X"],
  settings: ["O"],
  previousPage: ["PgUp"],
  nextPage: ["PgDn"],
  choice1: ["1", "Num1"],
  choice2: ["2", "Num2"],
  choice3: ["3", "Num3"],
  choice4: ["4", "Num4"],
  choice5: ["5", "Num5"],
  choice6: ["6", "Num6"],
  choice7: ["7", "Num7"],
  choice8: ["8", "Num8"],
  choice9: ["9", "Num9"],
  choice10: ["0", "Num0"],
  // The title.
  metaShop: ["M"],
  language: ["L"],
  sound: ["S"],
  hints: ["H"],
  comeBack: ["F2"],
  tonight: ["T"],
  ledger: ["R"],
  boards: ["B"],
  // The settings.
  keyList: ["K"],
  // The Ledger.
  act: ["Space"],
  seed: ["F"],
  erase: ["Bksp"],
  // The start of a run.
  lineage: ["L"],
  ground: ["G"],
  // An Adventure.
  quest: ["Q"],
  map: ["M"],
  deck: ["D"],
  gear: ["G"],
  undo: ["Z"],
  // A card fight.
  endTurn: ["E"],
  mana: ["M"],
  putDown: ["RightClick"],
  potion1: ["F"],
  potion2: ["G"],
  potion3: ["H"],
  drawPile: ["A"],
  discardPile: ["S"],
  exhaustPile: ["D"],
  buriedPile: ["B"],
  // The arena.
  moveUp: ["W", "Up"],
  moveLeft: ["A", "Left"],
  moveDown: ["S", "Down"],
  moveRight: ["D", "Right"],
  attackAtCursor: ["LeftClick"],
  attackNearest: ["J"],
  summonAtCursor: ["RightClick"],
  summon: ["K"],
  explode: ["E"],
  formation: ["Q"],
  refine: ["Space"],
  legion: ["Tab"],
  reroll: ["R"],
  /** No event tells of a lost focus, so the keys that switch windows pause too. */
  pause: ["P", "Pause", "Alt", "Win", "Cmd"],
} satisfies Record<string, (keyof typeof KEYS)[]>;

export type KeyAction = keyof typeof BINDINGS;

/** By place, from 0. */
export const CHOICES: readonly KeyAction[] = [
  "choice1",
  "choice2",
  "choice3",
  "choice4",
  "choice5",
  "choice6",
  "choice7",
  "choice8",
  "choice9",
  "choice10",
];
export const POTION_KEYS: readonly KeyAction[] = ["potion1", "potion2", "potion3"];

function namesOf(action: KeyAction): (keyof typeof KEYS)[] {
  const moved = currentSettings().keys?.[action];
  const stock: (keyof typeof KEYS)[] = BINDINGS[action];
  return moved !== undefined && isFreeKey(moved) ? [moved, ...stock.slice(1)] : stock;
}

export function nameOfKey(key: KeyboardKey): string | undefined {
  return (Object.keys(KEYS) as (keyof typeof KEYS)[]).find((name) => KEYS[name] === key);
}

export function actionsOf(key: KeyboardKey): KeyAction[] {
  const actions = Object.keys(BINDINGS) as KeyAction[];
  return actions.filter((action) => namesOf(action).some((name) => KEYS[name] === key));
}

export function isHeld(action: KeyAction): boolean {
  for (const name of namesOf(action)) if (_InputService.IsKeyPressed(KEYS[name])) return true;
  return false;
}

export function keyName(action: KeyAction): string {
  return namesOf(action)[0];
}

/** For the places in a text that names keys, such as "{explode}". */
export function keyNames(): Record<string, string> {
  return Object.fromEntries(
    (Object.keys(BINDINGS) as KeyAction[]).map((action) => [action, keyName(action)]),
  );
}

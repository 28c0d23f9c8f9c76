const NAMED_KEYS: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Pause: 19,
  Escape: 27,
  Space: 32,
  Quote: 39,
  Comma: 44,
  Minus: 45,
  Period: 46,
  Slash: 47,
  Semicolon: 59,
  Equal: 61,
  BracketLeft: 91,
  Backslash: 92,
  BracketRight: 93,
  Backquote: 96,
  Delete: 127,
  NumpadDecimal: 266,
  NumpadDivide: 267,
  NumpadMultiply: 268,
  NumpadSubtract: 269,
  NumpadAdd: 270,
  NumpadEnter: 271,
  ArrowUp: 273,
  ArrowDown: 274,
  ArrowRight: 275,
  ArrowLeft: 276,
  Insert: 277,
  Home: 278,
  End: 279,
  PageUp: 280,
  PageDown: 281,
  CapsLock: 301,
  ShiftRight: 303,
  ShiftLeft: 304,
  ControlRight: 305,
  ControlLeft: 306,
  AltRight: 307,
  AltLeft: 308,
};

function series(prefix: string, names: Iterable<string>, firstCode: number): [string, number][] {
  return [...names].map((name, index) => [prefix + name, firstCode + index]);
}

/** The engine's KeyboardKey for each `KeyboardEvent.code`. Codes name places on the keyboard, so WASD works while typing Hangul. */
export const KEY_CODES: ReadonlyMap<string, number> = new Map([
  ...Object.entries(NAMED_KEYS),
  ...series("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 97),
  ...series("Digit", "0123456789", 48),
  ...series("Numpad", "0123456789", 256),
  ...series("F", "1 2 3 4 5 6 7 8 9 10 11 12".split(" "), 282),
]);

/** Mouse0, Mouse1 and Mouse2 by `MouseEvent.button`, which counts left, middle, right. */
export const MOUSE_KEYS: readonly number[] = [323, 325, 324];

import type { PlayerInput, Screen } from "../../emulator/runtime/scene/format";
import { KEY_CODES } from "./key-codes";

/** Reload, full screen and the developer tools stay the browser's. */
const BROWSER_KEYS = ["F5", "F11", "F12"];
/** By `MouseEvent.button`: left, middle, right. */
const MOUSE_POINTERS = [-1, -2, -3];
/** The engine has no event for a lost focus, so the page tells of it with the key that pauses. */
const PAUSE_KEY = KEY_CODES.get("Pause");

type Phase = "down" | "move" | "up";

/** Collects the keyboard, the mouse and fingers on a canvas as engine input, until the next frame takes it. */
export class InputQueue {
  private inputs: PlayerInput[] = [];
  private readonly heldKeys = new Set<number>();
  /** The engine numbers fingers from 1, and gives a lifted finger's number to the next. */
  private readonly fingers = new Map<number, number>();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly screen: Screen,
  ) {
    canvas.addEventListener("keydown", (event) => this.onKey(event, true));
    canvas.addEventListener("keyup", (event) => this.onKey(event, false));
    canvas.addEventListener("blur", () => this.onBlur());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    if (screen.mobile) this.listenToFingers();
    else this.listenToMouse();
  }

  take(): PlayerInput[] {
    const { inputs } = this;
    this.inputs = [];
    return inputs;
  }

  private onBlur(): void {
    this.setKey(PAUSE_KEY, true);
    for (const key of this.heldKeys) this.setKey(key, false);
  }

  private pointOf(event: MouseEvent): { x: number; y: number } {
    const { left, bottom, width, height } = this.canvas.getBoundingClientRect();
    return {
      x: ((event.clientX - left) / width) * this.screen.width,
      y: ((bottom - event.clientY) / height) * this.screen.height,
    };
  }

  private setKey(key: number | undefined, down: boolean): void {
    if (key === undefined || this.heldKeys.has(key) === down) return;
    if (down) this.heldKeys.add(key);
    else this.heldKeys.delete(key);
    this.inputs.push({ kind: "key", key, down });
  }

  private onKey(event: KeyboardEvent, down: boolean): void {
    // Tab is the game's, so Shift+Tab is the way out to the toolbar.
    if (down && event.code === "Tab" && event.shiftKey) return;
    const key = KEY_CODES.get(event.code);
    const isShortcut = event.ctrlKey || event.metaKey || BROWSER_KEYS.includes(event.code);
    if (key !== undefined && !isShortcut) event.preventDefault();
    this.setKey(key, down);
  }

  /** Mouse events, since pointer events do not report a second button while the first is held. */
  private listenToMouse(): void {
    window.addEventListener("mousemove", (event) => {
      if (this.inputs.at(-1)?.kind === "move") this.inputs.pop();
      this.inputs.push({ kind: "move", pointer: MOUSE_POINTERS[0], ...this.pointOf(event) });
    });
    window.addEventListener("mouseup", (event) => this.onButton(event, "up"));
    this.canvas.addEventListener("mousedown", (event) => this.onButton(event, "down"));
    this.canvas.addEventListener(
      "wheel",
      (event) => this.inputs.push({ kind: "wheel", delta: -Math.sign(event.deltaY) }),
      { passive: true },
    );
  }

  private onButton(event: MouseEvent, kind: Phase): void {
    const pointer = MOUSE_POINTERS.at(event.button);
    if (pointer !== undefined) this.inputs.push({ kind, pointer, ...this.pointOf(event) });
  }

  /** On the phone screen a mouse acts as one more finger. */
  private listenToFingers(): void {
    this.canvas.addEventListener("pointerdown", (event) => {
      const taken = new Set(this.fingers.values());
      let finger = 1;
      while (taken.has(finger)) finger++;
      this.fingers.set(event.pointerId, finger);
      this.canvas.setPointerCapture(event.pointerId);
      this.onFinger(event, "down");
    });
    this.canvas.addEventListener("pointermove", (event) => this.onFinger(event, "move"));
    this.canvas.addEventListener("pointerup", (event) => this.onFinger(event, "up"));
    this.canvas.addEventListener("pointercancel", (event) => this.onFinger(event, "up"));
  }

  private onFinger(event: PointerEvent, phase: Phase): void {
    const finger = this.fingers.get(event.pointerId);
    if (finger === undefined) return;
    if (phase === "up") this.fingers.delete(event.pointerId);
    this.inputs.push({ kind: phase, pointer: finger, ...this.pointOf(event) });
  }
}

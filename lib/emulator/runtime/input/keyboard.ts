import type { Client } from "../client";
import { removeItem } from "../core/lua";
import { interactBy } from "../engine/contacts";
import { raise } from "../objects/events";
import { type EnumMember, requireEnumMember } from "../values/enums";

/** A shorter press raises no hold or release event. The platform does not publish its own threshold. */
export const HOLD_SECONDS = 0.2;

/** A KeyboardKey's name or number. */
export type Key = string | number;

export class Keyboard {
  /** In the order they went down. */
  readonly pressed: EnumMember[] = [];
  private readonly pressedAt = new LuaMap<EnumMember, number>();

  constructor(private readonly client: Client) {}

  down(name: Key): void {
    const key = requireEnumMember("KeyboardKey", name);
    if (this.pressedAt.has(key)) return;
    this.pressed.push(key);
    this.pressedAt.set(key, this.client.now());
    this.announce("KeyDownEvent", key);
    interactBy(this.client, key);
  }

  up(name: Key): void {
    const key = requireEnumMember("KeyboardKey", name);
    if (!this.pressedAt.has(key)) return;
    const wasHeld = this.isHeld(key);
    removeItem(this.pressed, key);
    this.pressedAt.delete(key);
    this.announce("KeyUpEvent", key);
    if (wasHeld) this.announce("KeyReleaseEvent", key);
  }

  isDown(key: EnumMember): boolean {
    return this.pressedAt.has(key);
  }

  frame(): void {
    for (const key of this.pressed) if (this.isHeld(key)) this.announce("KeyHoldEvent", key);
  }

  private isHeld(key: EnumMember): boolean {
    return this.client.now() - this.pressedAt.get(key)! >= HOLD_SECONDS;
  }

  private announce(eventName: string, key: EnumMember): void {
    raise(this.client.singleton("InputService")!, eventName, { key });
  }
}

import { fail } from "../core/lua";
import type { Component, Entity } from "../entities/entity";
import { emulate } from "../objects/emulation";
import { raise } from "../objects/events";

function setAlpha(renderer: Component, alpha: number): void {
  renderer.values.Color.a = alpha;
}

emulate("SpriteRendererComponent", { methods: { SetAlpha: setAlpha } });
emulate("SpriteGUIRendererComponent", { methods: { SetAlpha: setAlpha } });
emulate("ButtonComponent", { raises: ["ButtonClickEvent", "ButtonPressedEvent", "ButtonStateChangeEvent"] });
emulate("UITouchReceiveComponent", {
  raises: ["Enter", "Exit", "Down", "Up", "BeginDrag", "Drag", "EndDrag"].map(
    (name) => `UITouch${name}Event`,
  ),
});

/** What the engine does when a user has typed a text and pressed Enter. */
export function submitText(entity: Entity, typed: string): void {
  const input = entity.component("TextInputComponent") ?? fail(`${entity.path()} is not a text input.`);
  const { CharacterLimit, AutoClear } = input.values;
  const end = CharacterLimit > 0 ? utf8.offset(typed, CharacterLimit + 1) : undefined;
  const text = end === undefined ? typed : typed.slice(0, end - 1);
  input.set("Text", text);
  raise(entity, "TextInputValueChangeEvent", { text });
  raise(entity, "TextInputSubmitEvent", { Text: text });
  raise(entity, "TextInputEndEditEvent", { text });
  if (AutoClear) input.set("Text", "");
}

emulate("TextInputComponent", {
  raises: ["TextInputValueChangeEvent", "TextInputSubmitEvent", "TextInputEndEditEvent"],
  inert: { ActivateInputField: () => {} },
});

import type { Component } from "../entities/entity";
import { emulate } from "../objects/emulation";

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

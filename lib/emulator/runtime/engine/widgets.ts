import { fail, unicode } from "../core/lua";
import type { Component, Entity } from "../entities/entity";
import { emulate } from "../objects/emulation";
import { raise } from "../objects/events";
import { shownText } from "../text/translations";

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
  const end = CharacterLimit > 0 ? unicode.offset(typed, CharacterLimit + 1) : undefined;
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

/** There are no fonts here: an ASCII letter counts as half an em, and any other as one. */
function widthOf({ values }: Component, text: string): number {
  const narrow = string.gsub(text, "[\x01-\x7f]", "")[1];
  return ((unicode.len(text) ?? 0) - narrow / 2) * values.FontSize;
}

function heightOf(label: Component, text: string, width: number): number {
  const rowsOf = (line: string): number => math.max(1, math.ceil(widthOf(label, line) / math.max(1, width)));
  return text.split("\n").reduce((rows, line) => rows + rowsOf(line), 0) * label.values.FontSize;
}

for (const kind of ["Text", "TextGUIRenderer", "TextRenderer"]) {
  emulate(`${kind}Component`, {
    methods: { GetLocalizedText: ({ values }: Component) => shownText(values) },
    inert: { GetPreferredWidth: widthOf, GetPreferredHeight: heightOf },
  });
}

/** It makes no cells, so `OnRefresh` is never called. */
emulate("GridViewComponent", { inert: { Refresh: () => {}, RefreshIndex: () => {} } });

import { KEY_ACTION_NAMES, KEY_GROUP_NAMES, SETTINGS_TEXT } from "../../content/text/settings";
import { isFreeKey, KEY_GROUPS, MOVABLE_ACTIONS } from "../../protocol/settings";
import type { MovableAction } from "../../protocol/settings";
import { keyName } from "../input/bindings";
import { addLayer } from "../input/layers";
import { addButton } from "../input/targets";
import { centredOffset, Rows, setButton } from "../kit/controls";
import { currentSettings, tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import { playSound } from "../sound/sounds";
import { moveKey, resetKeys } from "./changes";

type GroupUi = Ui["Settings"]["Keys"]["Groups"]["Group"];

const PITCH = { group: 615, action: 57 };

/** Lists the actions whose key can be moved, and asks for a new one. */
export class KeysPage {
  private readonly groups: Rows<GroupUi>;
  private readonly actions: Rows<GroupUi["Actions"]["Action"]>[] = [];
  private asked?: MovableAction;
  /** The action that last got another's key in exchange. */
  private swapped?: MovableAction;

  constructor(
    private readonly root: Ui["Settings"]["Keys"],
    private readonly prompt: Ui["Settings"]["Prompt"],
    close: () => void,
  ) {
    addLayer({ root, kind: "menu" });
    addLayer({ root: prompt, kind: "menu", onKey: (name) => this.answer(name) });
    this.groups = new Rows(root.Groups.Group, (group, place) => {
      const listen = (row: GroupUi["Actions"]["Action"], index: number): void =>
        addButton(row, undefined, () => this.ask(MOVABLE_ACTIONS[KEY_GROUPS[place]][index]));
      this.actions.push(new Rows(group.Actions.Action, listen));
    });
    addButton(root.Reset, undefined, () => this.reset());
    addButton(root.Back, "back", close);
    addButton(prompt.Panel.Cancel, "back", () => prompt.show(false));
  }

  show(isShown: boolean): void {
    this.swapped = undefined;
    this.prompt.show(false);
    this.root.show(isShown);
    if (isShown) this.draw();
  }

  draw(): void {
    const { root, swapped } = this;
    root.Heading.text(tr(SETTINGS_TEXT.keys));
    root.Help.text(
      swapped === undefined
        ? tr(SETTINGS_TEXT.keysHelp)
        : tr(SETTINGS_TEXT.swapped, { name: tr(KEY_ACTION_NAMES[swapped]), key: keyName(swapped) }),
    );
    setButton(root.Reset, tr(SETTINGS_TEXT.resetKeys), currentSettings().keys !== undefined);
    setButton(root.Back, tr(SETTINGS_TEXT.back));
    this.groups.draw(KEY_GROUPS, (panel, group, place) => {
      const actions: readonly MovableAction[] = MOVABLE_ACTIONS[group];
      panel
        .move(centredOffset(place, KEY_GROUPS.length, PITCH.group), 0)
        .Name.text(tr(KEY_GROUP_NAMES[group]));
      this.actions[place].draw(actions, (row, action, index) => {
        row.move(0, -index * PITCH.action).Name.text(tr(KEY_ACTION_NAMES[action]));
        row.Key.text(keyName(action));
      });
    });
  }

  private ask(action: MovableAction): void {
    const { Panel: panel } = this.prompt.show(true);
    this.asked = action;
    panel.Question.text(tr(SETTINGS_TEXT.pressKey, { name: tr(KEY_ACTION_NAMES[action]) }));
    panel.Rule.text(tr(SETTINGS_TEXT.freeKeys));
    panel.Refusal.text("");
    setButton(panel.Cancel, tr(SETTINGS_TEXT.cancel));
  }

  private answer(name: string | undefined): void {
    if (!isFreeKey(name)) {
      this.prompt.Panel.Refusal.text(tr(SETTINGS_TEXT.notFree));
      return playSound("refusal");
    }
    this.swapped = moveKey(this.asked!, name);
    this.prompt.show(false);
    this.draw();
  }

  private reset(): void {
    if (currentSettings().keys !== undefined) resetKeys();
    this.swapped = undefined;
    this.draw();
  }
}

import { UI } from "./generated/ui";

/** Counts the presses of a button. */
export class MyBoard extends Logic {
  Presses: integer = 0;

  @ExecSpace("ClientOnly")
  OnBeginPlay(): void {
    UI.MyBoard.Play.entity().ConnectEvent(ButtonClickEvent, () => {
      this.Presses += 1;
      UI.MyBoard.Score.entity().TextComponent.Text = `Presses: ${this.Presses}`;
    });
  }
}

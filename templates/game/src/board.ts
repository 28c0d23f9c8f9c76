import { UI } from "./generated/ui";

/** Opens Gravehand from a button, and shows how the player's last run went. */
export class MyBoard extends Logic {
  @ExecSpace("ClientOnly")
  OnBeginPlay(): void {
    UI.MyBoard.Play.entity().ConnectEvent(ButtonClickEvent, () => _Gravehand.Open());
  }

  @ExecSpace("ServerOnly")
  @EventSender("Logic", "Gravehand")
  HandleRunEnded(event: GravehandRunEndedEvent): void {
    this.ShowScore(event.Kills, event.UserId);
  }

  @ExecSpace("Client")
  ShowScore(kills: integer, _to?: TargetUser): void {
    UI.MyBoard.Score.entity().TextComponent.Text = `Kills: ${kills}`;
  }
}

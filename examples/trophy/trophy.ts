/** Gravehand's own event, which is in the world but not in this folder. */
declare class GravehandFightWonEvent extends EventType {
  UserId: string;
}

/** Counts one player's wins, and shows them in the panel. */
export class Trophy extends Component {
  @Sync Wins: integer = 0;

  @ExecSpace("ClientOnly")
  OnSyncProperty(name: string, value: unknown): void {
    if (name !== "Wins" || this.Entity !== _UserService.LocalPlayer) return;
    const label = _EntityService.GetEntityByPath("/ui/GravehandFight/Trophy/Wins");
    if (label !== undefined) label.TextComponent.Text = `Wins: ${value}`;
  }
}

export class TrophyKeeper extends Logic {
  @ExecSpace("ServerOnly")
  @EventSender("Service", "UserService")
  HandleUserEnter(event: UserEnterEvent): void {
    _UserService.GetUserEntityByUserId(event.UserId)?.AddComponent("Trophy");
  }

  @ExecSpace("ServerOnly")
  @EventSender("Logic", "Gravehand")
  HandleFightWon(event: GravehandFightWonEvent): void {
    const trophy = _UserService.GetUserEntityByUserId(event.UserId)?.GetComponent(Trophy);
    if (trophy !== undefined) trophy.Wins += 1;
  }
}

/** Raised on `_Gravehand` as the game takes a player's screen: on that client, and then on the server. */
export class GravehandOpenedEvent extends EventType {
  /** The player. */
  UserId: string = "";
}

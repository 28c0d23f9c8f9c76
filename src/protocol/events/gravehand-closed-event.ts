/** Raised on `_Gravehand` once the game has given a player's screen back: on that client, and then on the server. */
export class GravehandClosedEvent extends EventType {
  /** The player. */
  UserId: string = "";
}

/** Raised on `_Gravehand`, on the server, when a player's hero dies, whether or not the mode revives. */
export class GravehandHeroDiedEvent extends EventType {
  /** The player. */
  UserId: string = "";
  /** "fight", "survival", "adventure" or "hardcore". */
  Mode: string = "";
  /** What killed the hero. */
  KillerId: string = "";
}

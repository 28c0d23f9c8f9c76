/** Raised on `_Gravehand`, on the server, when a run is won, lost or given up. */
export class GravehandRunEndedEvent extends EventType {
  UserId: string = "";
  /** "survival", "adventure" or "hardcore". */
  Mode: string = "";
  Won: boolean = false;
  Coins: integer = 0;
}

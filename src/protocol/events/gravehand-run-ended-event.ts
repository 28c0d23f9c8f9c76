/** Raised on `_Gravehand`, on the server, when a run is won, lost or given up. */
export class GravehandRunEndedEvent extends EventType {
  /** The player. */
  UserId: string = "";
  /** "survival", "adventure" or "hardcore". */
  Mode: string = "";
  /** False for a run that was lost or given up. */
  Won: boolean = false;
  /** The coins that the run paid. */
  Coins: integer = 0;
  /** The wave that a Survival run reached; 0 in the other modes. */
  Wave: integer = 0;
  /** The floors that an Adventure cleared; 0 in Survival. */
  Floors: integer = 0;
  /** The time played, without Survival's pauses or an Adventure's long breaks. */
  Seconds: integer = 0;
  /** The enemies killed. */
  Kills: integer = 0;
}

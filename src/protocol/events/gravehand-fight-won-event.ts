/** Raised on `_Gravehand`, on the server, when a player wins a card fight. */
export class GravehandFightWonEvent extends EventType {
  /** The player. */
  UserId: string = "";
  /** One of `_SlayCardCatalog:GetEncounterIds()`. */
  EncounterId: string = "";
}

/** Raised on `_Gravehand`, on the server, when a player wins a card fight. */
export class GravehandFightWonEvent extends EventType {
  UserId: string = "";
  EncounterId: string = "";
}

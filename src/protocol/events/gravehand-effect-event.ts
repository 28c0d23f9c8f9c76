/** Raised on `_Gravehand`, on the server, just after a move that used an effect of your OWN_EFFECTS table. */
export class GravehandEffectEvent extends EventType {
  /** The player. */
  UserId: string = "";
  /** The effect's id in that table. */
  EffectId: string = "";
  /** Its amount, added up over the move. */
  Amount: integer = 0;
}

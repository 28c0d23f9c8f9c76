/** A player's components run on every client; only the owner's copy may draw or take input. */
export function isLocalPlayers(component: Component): boolean {
  return component.Entity === _UserService.LocalPlayer;
}

/** Attached by name at run time, so that no data file of the creator's depends on a script of ours. */
const PLAYER_COMPONENTS = ["GravehandLink", "SlayCombatManager", "SlayRunState", "NecromancerController"];

export function addPlayerComponents(userId: string): void {
  const player = _UserService.GetUserEntityByUserId(userId);
  for (const name of PLAYER_COMPONENTS) {
    if (player?.GetComponent(`script.${name}`) === undefined) player?.AddComponent(name);
  }
}

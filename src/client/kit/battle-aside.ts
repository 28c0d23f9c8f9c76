// A run's fight or ambush can be put aside for the title. It waits on the server, untouched, until the run is continued.
let isAside = false;

export function setBattleAside(aside: boolean): void {
  isAside = aside;
}

export function isBattleAside(): boolean {
  return isAside;
}

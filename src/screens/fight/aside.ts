// A run's fight can be put aside for the title. It waits on the server, untouched, until the run is continued.
let isAside = false;

export function setFightAside(aside: boolean): void {
  isAside = aside;
}

export function isFightAside(): boolean {
  return isAside;
}

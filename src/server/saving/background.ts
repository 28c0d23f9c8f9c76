declare const _GravehandSaves: Logic;

/** Runs it in a call chain of its own, so that one player's waits and errors hold up nobody else. */
export function inBackground(task: () => void): void {
  _TimerService.SetTimer(_GravehandSaves, task, 0, false, 0);
}

import { Loan } from "./loan";
import type { Borrowed } from "./loan";

/** Parks the avatar where it stands, and frees a cursor that the host has locked. */
export class BorrowedInput implements Borrowed {
  private readonly walking?: Borrowed;
  private wasCursorLocked = false;

  constructor() {
    const controller = _UserService.LocalPlayer.PlayerControllerComponent;
    if (controller !== undefined) this.walking = new Loan(controller, "Enable", false);
    this.renew();
  }

  renew(): boolean {
    if (_InputService.GetCursorLockMode() === CursorLockMode.Locked) {
      this.wasCursorLocked = true;
      _InputService.CursorLockMode(CursorLockMode.None);
    }
    return this.walking?.renew() ?? false;
  }

  giveBack(): void {
    this.walking?.giveBack();
    if (this.wasCursorLocked) _InputService.CursorLockMode(CursorLockMode.Locked);
  }
}

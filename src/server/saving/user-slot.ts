import type { SaveSlot } from "../../profile/save-slot";

/** The only key that the module uses, in the storage of the player's user id. Neither may ever change. */
const KEY = "GravehandSave";

export const OK = 0;
/** Nexon's sources disagree on whether a key never written gives this, or 0 and nil. */
export const NOT_FOUND = 1000002;

export class UserSlot implements SaveSlot {
  private readonly storage: UserDataStorage;

  constructor(private readonly userId: string) {
    this.storage = _DataStorageService.GetUserDataStorage(userId);
  }

  read(): { text?: string } | undefined {
    const [code, text] = this.storage.GetAndWait(KEY);
    if (code === NOT_FOUND) return {};
    if (code !== OK) return undefined;
    return { text: text === "" ? undefined : text };
  }

  create(text: string): boolean {
    return this.storage.SetAndWait(KEY, text) === OK;
  }

  replace(expected: string, text: string): boolean {
    const [code] = this.storage.UpdateAndWait(KEY, expected, text);
    return code === OK;
  }

  now(): number {
    return _UtilLogic.ElapsedSeconds;
  }

  wait(seconds: number): void {
    wait(seconds);
  }

  warn(message: string): void {
    log_warning(`Gravehand: the save of user ${this.userId} (key ${KEY}) ${message}`);
  }
}

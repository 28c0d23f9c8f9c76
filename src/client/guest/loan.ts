/** Stands in for 0 in a borrowed number, so that a 0 written by the host can be told from ours. It is exact in 32 bits. */
export const ALMOST_ZERO = 1 / 16384;

/** Something of the host's that the game holds while it is open. */
export interface Borrowed {
  /** Takes it again if the host has changed it, and says whether the host had. */
  renew(): boolean;
  giveBack(): void;
}

/** A property held at one value. It goes back as the host last set it. */
export class Loan<Owner extends object, Key extends keyof Owner> implements Borrowed {
  hostsValue: Owner[Key];

  constructor(
    private readonly owner: Owner,
    private readonly key: Key,
    private readonly ourValue: Owner[Key],
  ) {
    this.hostsValue = owner[key];
    if (this.hostsValue !== ourValue) owner[key] = ourValue;
  }

  renew(): boolean {
    if (!this.hasOwner()) return false;
    const present = this.owner[this.key];
    if (present === this.ourValue) return false;
    this.hostsValue = present;
    this.owner[this.key] = this.ourValue;
    return true;
  }

  giveBack(): void {
    if (this.hasOwner() && this.owner[this.key] === this.ourValue) this.owner[this.key] = this.hostsValue;
  }

  protected hasOwner(): boolean {
    return isvalid(this.owner);
  }
}

export function renewAll(things: readonly Borrowed[]): boolean {
  let hasChanged = false;
  for (const thing of things) hasChanged = thing.renew() || hasChanged;
  return hasChanged;
}

export function giveAllBack(things: readonly Borrowed[]): void {
  for (const thing of things) thing.giveBack();
}

/** A service is never destroyed, and `isvalid` is documented only for entities and components. */
export class ServiceLoan<Owner extends Service, Key extends keyof Owner> extends Loan<Owner, Key> {
  protected override hasOwner(): boolean {
    return true;
  }
}

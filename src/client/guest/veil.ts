import { ALMOST_ZERO, giveAllBack, Loan, renewAll } from "./loan";
import type { Borrowed } from "./loan";

/** Holds an entity too small to see, for a host that keeps writing its alpha after we do. */
class Shrinking implements Borrowed {
  private hostsScale?: Vector3;

  constructor(private readonly transform: UITransformComponent) {
    this.renew();
  }

  renew(): boolean {
    if (this.isShrunk()) return false;
    this.hostsScale = this.transform.UIScale.Clone();
    this.transform.UIScale = new Vector3(ALMOST_ZERO, ALMOST_ZERO, 1);
    return true;
  }

  giveBack(): void {
    if (this.isShrunk()) this.transform.UIScale = this.hostsScale!;
  }

  private isShrunk(): boolean {
    return this.transform.UIScale.x === ALMOST_ZERO;
  }
}

/** What the host clones from a hidden entity has our values, which would otherwise be taken for its own. */
function clearCopiedVeil(canvas: CanvasGroupComponent): void {
  canvas.GroupAlpha = 1;
  canvas.BlocksRaycasts = true;
  canvas.Interactable = true;
}

/**
 * Hides an entity through its canvas group. Its `Enable` stays the host's: the host's scripts on it keep running, and a
 * loading screen that the host closes meanwhile stays closed.
 */
class CanvasVeil implements Borrowed {
  private readonly canvas: CanvasGroupComponent;
  private readonly isCanvasOurs: boolean;
  private readonly alpha: Loan<CanvasGroupComponent, "GroupAlpha">;
  private readonly clicks: Loan<CanvasGroupComponent, "BlocksRaycasts">;
  private readonly switches: Borrowed[];
  private shrinking?: Shrinking;
  private isTouchedByHost = false;

  constructor(private readonly entity: Entity) {
    this.isCanvasOurs = entity.CanvasGroupComponent === undefined;
    this.canvas = entity.CanvasGroupComponent ?? entity.AddComponent(CanvasGroupComponent);
    if (this.canvas.GroupAlpha === ALMOST_ZERO) clearCopiedVeil(this.canvas);
    this.alpha = new Loan(this.canvas, "GroupAlpha", ALMOST_ZERO);
    this.clicks = new Loan(this.canvas, "BlocksRaycasts", false);
    this.switches = [
      this.clicks,
      new Loan(this.canvas, "Interactable", false),
      new Loan(this.canvas, "Enable", true),
    ];
  }

  renew(): boolean {
    if (!isvalid(this.entity) || !this.entity.Enable) return false;
    const isFading = this.alpha.renew();
    if (isFading) this.shrinking ??= new Shrinking(this.entity.UITransformComponent);
    const isResized = this.shrinking?.renew() ?? false;
    const hasChanged = renewAll(this.switches) || isFading || isResized;
    this.isTouchedByHost ||= hasChanged;
    return hasChanged;
  }

  giveBack(): void {
    if (!isvalid(this.entity)) return;
    const wasFaded = this.alpha.renew() || this.shrinking !== undefined;
    // A `false` that the host wrote over ours cannot be seen. What it faded out and left on must not block its screen.
    if (wasFaded && this.alpha.hostsValue <= 0 && this.entity.Enable) this.clicks.hostsValue = false;
    this.shrinking?.giveBack();
    giveAllBack([this.alpha, ...this.switches]);
    if (this.isCanvasOurs && !this.isTouchedByHost && !wasFaded && isvalid(this.canvas))
      this.entity.RemoveComponent(CanvasGroupComponent);
  }
}

/** The engine draws and works its chat and joystick by itself, and only `Enable` is known to stop them. */
function isEngineWidget(entity: Entity): boolean {
  return entity.ChatComponent !== undefined || entity.JoystickComponent !== undefined;
}

/** Hides a UI entity of the host's, with all that is under it. */
export function veil(entity: Entity): Borrowed {
  return isEngineWidget(entity) ? new Loan(entity, "Enable", false) : new CanvasVeil(entity);
}

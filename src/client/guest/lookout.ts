/** How long every frame is checked after the host has done something: a fade or a tween often follows. */
const ALERT_SECONDS = 1;
const PATROL_SECONDS = 0.2;

/** Decides on which frames to check what the game has borrowed. In a quiet world that is none. */
export class Lookout {
  /** Not every change raises an event, so a world with UI of its own is also checked a few times a second. */
  patrols = false;
  private alertSeconds = ALERT_SECONDS;
  private sinceCheck = 0;
  private readonly disconnections: (() => void)[] = [];

  listen(entity: Entity, eventType: Type<EventType>): void {
    const handler = entity.ConnectEvent(eventType, () => this.alert());
    this.disconnections.push(() => {
      if (isvalid(entity)) entity.DisconnectEvent(eventType, handler);
    });
  }

  listenToService(service: Service, eventType: Type<EventType>): void {
    const handler = service.ConnectEvent(eventType, () => this.alert());
    this.disconnections.push(() => service.DisconnectEvent(eventType, handler));
  }

  alert(): void {
    this.alertSeconds = ALERT_SECONDS;
  }

  isDue(delta: number): boolean {
    this.sinceCheck += delta;
    if (this.alertSeconds <= 0 && !(this.patrols && this.sinceCheck >= PATROL_SECONDS)) return false;
    this.alertSeconds -= delta;
    this.sinceCheck = 0;
    return true;
  }

  stop(): void {
    for (const disconnect of this.disconnections) disconnect();
  }
}

export interface Screen {
  /** Must draw everything, fixed labels too: the language may have changed. */
  show(): void;
  hide(): void;
  update?(delta: number): void;
  /** Keeps the display after the route has moved on, to finish an animation. */
  lingers?(): boolean;
}

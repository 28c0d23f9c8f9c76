/** Closes the gap to a target at the same pace whatever the frame rate; `rate` 10 covers 95% in 0.3 s. */
export function approach(current: number, target: number, rate: number, delta: number): number {
  const next = target + (current - target) * Math.exp(-rate * delta);
  return Math.abs(next - target) < 0.001 ? target : next;
}

export function mix(from: number, to: number, progress: number): number {
  return from + (to - from) * progress;
}

export function easeOut(progress: number): number {
  const left = 1 - progress;
  return 1 - left * left * left;
}

interface Tween {
  seconds: number;
  elapsed: number;
  step?: (progress: number) => void;
  done?: () => void;
}

/** A screen's running animations and delays. They run on its frames, so clearing them leaves nothing behind. */
export class Timeline {
  private tweens: Tween[] = [];

  /** Calls `step` with 0 now and with progress up to exactly 1 on later frames. */
  play(seconds: number, step: (progress: number) => void, done?: () => void): void {
    step(0);
    this.tweens.push({ seconds, elapsed: 0, step, done });
  }

  after(seconds: number, done: () => void): void {
    this.tweens.push({ seconds, elapsed: 0, done });
  }

  isIdle(): boolean {
    return this.tweens.length === 0;
  }

  update(delta: number): void {
    if (this.isIdle()) return;
    const due = this.tweens;
    this.tweens = due.filter((tween) => tween.elapsed + delta < tween.seconds);
    const running = this.tweens;
    for (const tween of due) {
      // A callback may have cleared the timeline.
      if (this.tweens !== running) return;
      tween.elapsed += delta;
      const isOver = tween.elapsed >= tween.seconds;
      tween.step?.(isOver ? 1 : tween.elapsed / tween.seconds);
      if (isOver) tween.done?.();
    }
  }

  clear(): void {
    this.tweens = [];
  }
}

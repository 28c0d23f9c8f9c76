export interface Playing {
  /** False once it has no more to do. */
  advance(delta: number): boolean;
}

/** The tweeners that are playing in one space. */
export class Tweens {
  private playing: Playing[] = [];
  private readonly listed = new LuaSet<Playing>();

  add(tween: Playing): void {
    if (this.listed.has(tween)) return;
    this.listed.add(tween);
    this.playing.push(tween);
  }

  /** One that starts during the frame first moves in the next. */
  update(delta: number): void {
    const { playing } = this;
    if (playing.length === 0) return;
    this.playing = [];
    for (const tween of playing) {
      this.listed.delete(tween);
      if (tween.advance(delta)) this.add(tween);
    }
  }
}

import { type Callback, type Fields, fail, single } from "../core/lua";
import type { Component, Entity } from "../entities/entity";
import { toParent } from "../entities/placement";
import { emulate } from "../objects/emulation";
import { engineType } from "../objects/engine-type";
import { Instance } from "../objects/instance";
import { ease } from "../values/easing";
import { copyValue } from "../values/value-type";
import { combine, vector2, type Vector2, vector3 } from "../values/vectors";

type Amount = number | Fields;

class Tweener extends Instance {
  isPlaying = false;
  isDestroyed = false;
  /** Seconds since it began, its delay and all its loops included. */
  time = 0;
  onEnd?: Callback;
  /** What it moves, which ends it by going. */
  subject?: Instance;

  constructor(
    { space }: Instance,
    public from: Amount,
    public to: Amount,
    private readonly duration: number,
    easeType: object,
    private readonly apply: Callback,
  ) {
    super(engineType("Tweener"), space);
    [this.from, this.to] = [copyValue(from), copyValue(to)];
    this.hold("EaseType", easeType);
  }

  play(): this {
    if (this.isDestroyed) return this;
    if (this.isOver()) this.time = 0;
    this.isPlaying = true;
    this.space.tweens.add(this);
    return this;
  }

  advance(delta: number): boolean {
    if (this.subject && this.subject.state !== "alive") this.destroy();
    if (!this.isPlaying) return false;
    this.time += delta;
    if (this.isOver()) this.complete();
    else if (this.time >= this.values.Delay) this.show(this.loops());
    return this.isPlaying;
  }

  /** How many loops it has played, with the fraction of the present one. */
  loops(): number {
    const played = math.max(0, this.time - this.values.Delay);
    const loops = this.duration > 0 ? played / this.duration : played > 0 ? this.lastLoop() : 0;
    return this.values.LoopCount < 0 ? loops : math.min(loops, this.lastLoop());
  }

  complete(): void {
    if (this.isDestroyed) return;
    this.isPlaying = false;
    this.time = this.values.Delay + math.max(this.duration, 1) * this.lastLoop();
    this.show(this.lastLoop());
    if (this.onEnd) this.space.tasks.run(this.onEnd);
    if (this.values.AutoDestroy && !this.isPlaying) this.destroy();
  }

  destroy(): void {
    this.isPlaying = false;
    this.isDestroyed = true;
  }

  show(loops: number): void {
    const loop = math.max(1, math.ceil(loops));
    const forward = loops - loop + 1;
    const isBackward = loop % 2 === 0 && tostring(this.values.LoopType) === "PingPong";
    const eased = ease(tostring(this.values.EaseType), isBackward ? 1 - forward : forward);
    const between = (a: number, b: number): number => a + (b - a) * eased;
    const { from, to } = this;
    this.space.tasks.run(
      this.apply,
      typeof from === "number" ? single(between(from, to as number)) : combine(from, to, between),
    );
  }

  private lastLoop(): number {
    return math.max(1, this.values.LoopCount);
  }

  private isOver(): boolean {
    return this.values.LoopCount >= 0 && this.loops() >= this.lastLoop() - 1e-6;
  }
}

function stop(tweener: Tweener): void {
  tweener.isPlaying = false;
  tweener.time = 0;
}

const methods: Record<string, Callback> = {
  Play: (tweener: Tweener) => void tweener.play(),
  Resume: (tweener: Tweener) => void tweener.play(),
  Pause: (tweener: Tweener) => void (tweener.isPlaying = false),
  Stop: stop,
  Complete: (tweener: Tweener) => tweener.complete(),
  Destroy: (tweener: Tweener) => tweener.destroy(),
  Restart: (tweener: Tweener) => {
    stop(tweener);
    tweener.play();
  },
  Rewind: (tweener: Tweener) => {
    stop(tweener);
    if (!tweener.isDestroyed) tweener.show(0);
  },
  Reverse: (tweener: Tweener) => {
    [tweener.from, tweener.to] = [tweener.to, tweener.from];
  },
  SetOnEndCallback: (tweener: Tweener, callback) => void (tweener.onEnd = callback),
};
for (const name of ["AutoDestroy", "Delay", "EaseType", "LoopCount", "LoopType"])
  methods[`Set${name}`] = (tweener: Tweener, value) => tweener.set(name, value);

emulate("Tweener", {
  methods,
  getters: {
    IsPlaying: ({ isPlaying }: Tweener) => isPlaying,
    CurrentLoopCount: (tweener: Tweener) => math.max(1, math.ceil(tweener.loops())),
    ProgressRate: (tweener: Tweener) => single(tweener.loops() - math.max(1, math.ceil(tweener.loops())) + 1),
  },
});

/** The entity's transform, and the names of its position and its scale. */
function partsOf(entity: Entity): [Component, string, string] {
  const ui = entity.component("UITransformComponent");
  const transform =
    ui ?? entity.component("TransformComponent") ?? fail(`LEA-3004: ${entity.path()} has no transform.`);
  return ui ? [ui, "anchoredPosition", "UIScale"] : [transform, "Position", "Scale"];
}

function playOn(
  subject: Component,
  from: Amount,
  to: Amount,
  duration: number,
  easeType: object,
  apply: Callback,
): object {
  const tweener = new Tweener(subject, from, to, duration, easeType, apply);
  tweener.subject = subject;
  return tweener.play().proxy;
}

function setPlane(transform: Component, name: string, { x, y }: Vector2): void {
  transform.set(name, name === "anchoredPosition" ? vector2(x, y) : vector3(x, y, transform.values[name].z));
}

function planeTween(part: 1 | 2, isOffset: boolean): Callback {
  return (_logic, entity: Entity, target: Vector2, duration, easeType) => {
    const parts = partsOf(entity);
    const [transform, name] = [parts[0], parts[part]];
    const { x, y } = transform.values[name];
    const to = isOffset ? vector2(x + target.x, y + target.y) : target;
    return playOn(transform, vector2(x, y), to, duration, easeType, (point) =>
      setPlane(transform, name, point),
    );
  };
}

const TWEEN_METHODS: Record<string, Callback> = {
  Ease: (_logic, from, to, duration, easeType, time) =>
    single(from + (to - from) * ease(tostring(easeType), time / duration)),
  MakeTween: (logic, from, to, duration, easeType, apply) =>
    new Tweener(logic, from, to, duration, easeType, apply).proxy,
  PlayTween: (logic, from, to, duration, easeType, apply) =>
    new Tweener(logic, from, to, duration, easeType, apply).play().proxy,
  MakeNativeTween: (logic, from, to, duration, easeType, subject: Component, name) => {
    const apply = (value: number): void => subject.values[name](subject.proxy, value);
    return Object.assign(new Tweener(logic, from, to, duration, easeType, apply), { subject }).proxy;
  },
  MoveTo: planeTween(1, false),
  MoveOffset: planeTween(1, true),
  ScaleTo: planeTween(2, false),
  RotateTo: (_logic, entity: Entity, angle, duration, easeType) => {
    const [transform] = partsOf(entity);
    const from = transform.values.ZRotation;
    return playOn(transform, from, from + angle, duration, easeType, (value) =>
      transform.set("ZRotation", value),
    );
  },
  RotateAroundOffset: (_logic, entity: Entity, angle, offset: Vector2, turnsToo, duration, easeType) => {
    const [transform, name] = partsOf(entity);
    const { x, y } = transform.values[name];
    const [pivot, start] = [
      { x: x + offset.x, y: y + offset.y, scaleX: 1, scaleY: 1 },
      transform.values.ZRotation,
    ];
    const arm = { x: -offset.x, y: -offset.y };
    return playOn(transform, 0, angle, duration, easeType, (turned) => {
      setPlane(transform, name, toParent({ ...pivot, angle: turned }, arm));
      if (turnsToo) transform.set("ZRotation", single(start + turned));
    });
  },
};

emulate("TweenLogic", { methods: TWEEN_METHODS });
emulate("MODTweenLogic", { methods: TWEEN_METHODS });

/** From 0 to 1 over 0 to 1. */
type Curve = (progress: number) => number;

const BACK_OVERSHOOT = 1.70158;
const ELASTIC_PERIOD = 0.3;
/** Each bounce as the progress at which it ends, its middle, and its height there. */
const BOUNCES = [
  [1, 0, 0],
  [2, 1.5, 0.75],
  [2.5, 2.25, 0.9375],
  [math.huge, 2.625, 0.984375],
];

function bounceOut(progress: number): number {
  const [, middle, height] = BOUNCES.find(([end]) => progress * 2.75 < end)!;
  return (progress * 2.75 - middle) ** 2 + height;
}

/** Robert Penner's equations, by their ease-in form. */
const EASE_IN: Record<string, Curve> = {
  Quad: (t) => t ** 2,
  Cubic: (t) => t ** 3,
  Quart: (t) => t ** 4,
  Quint: (t) => t ** 5,
  Expo: (t) => (t === 0 ? 0 : 2 ** (10 * (t - 1))),
  Circ: (t) => 1 - math.sqrt(1 - t * t),
  Sine: (t) => 1 - math.cos((t * math.pi) / 2),
  Back: (t) => t * t * ((BACK_OVERSHOOT + 1) * t - BACK_OVERSHOOT),
  Bounce: (t) => 1 - bounceOut(1 - t),
  Elastic: (t) => (t === 0 ? 0 : 2 ** (10 * (t - 1)) * math.cos(((t - 1) * 2 * math.pi) / ELASTIC_PERIOD)),
};

/** `easeName` is a member of EaseType, such as `SineEaseInOut`. */
export function ease(easeName: string, progress: number): number {
  const [family, shape] = string.match(easeName, "^(%a+)Ease(%a+)$");
  if (family === undefined) return progress;
  const easeIn = EASE_IN[family];
  const easeOut: Curve = (t) => 1 - easeIn(1 - t);
  if (shape === "In" || shape === "Out") return (shape === "In" ? easeIn : easeOut)(progress);
  const [first, second] = shape === "InOut" ? [easeIn, easeOut] : [easeOut, easeIn];
  return progress < 0.5 ? first(progress * 2) / 2 : 0.5 + second(progress * 2 - 1) / 2;
}

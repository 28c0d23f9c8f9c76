// Closures that each keep a little state, run until they finish.
type Tween = (delta: number) => boolean;
function tween(from: number, to: number, length: number, apply: (value: number) => void): Tween {
  let elapsed = 0;
  return (delta) => {
    elapsed = Math.min(length, elapsed + delta);
    apply(from + (to - from) * elapsed);
    return elapsed < length;
  };
}
export function run(): number {
  let running: Tween[] = [];
  let total = 0;
  for (let frame = 0; frame < 2000; frame++) {
    running.push(
      tween(frame % 10, 20, 5 + (frame % 15), (value) => {
        total += value;
      }),
    );
    running = running.filter((step) => step(1));
  }
  return total;
}

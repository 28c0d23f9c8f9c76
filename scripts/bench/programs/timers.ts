// Closures kept in lists, and functions that take functions.
type Listener = (amount: number) => void;
interface Emitter {
  on(name: string, listener: Listener): () => void;
  emit(name: string, amount: number): void;
}
function createEmitter(): Emitter {
  const listeners: Record<string, Listener[]> = {};
  return {
    on(name: string, listener: Listener): () => void {
      (listeners[name] ??= []).push(listener);
      return () => {
        listeners[name] = listeners[name].filter((other) => other !== listener);
      };
    },
    emit(name: string, amount: number): void {
      listeners[name]?.forEach((listener) => listener(amount));
    },
  };
}
function times(count: number, body: (index: number) => void): void {
  for (let i = 0; i < count; i++) body(i);
}
function every(period: number, listener: Listener): Listener {
  let calls = 0;
  return (amount) => {
    if (++calls % period === 0) listener(amount);
  };
}
export function run(): number {
  const emitter = createEmitter();
  let total = 0;
  for (const k of [1, 2, 3, 4, 5])
    emitter.on(
      "hit",
      every(k, (amount) => {
        total += amount * k;
      }),
    );
  times(5000, (i) => {
    const off =
      i % 10 === 0
        ? emitter.on("hit", () => {
            total -= i;
          })
        : undefined;
    emitter.emit("hit", i % 7);
    emitter.emit("miss", 1);
    off?.();
  });
  return total;
}

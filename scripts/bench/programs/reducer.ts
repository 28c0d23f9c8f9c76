// Destructuring and spread: a state that is copied, never changed.
interface State {
  x: number;
  y: number;
  gold: number;
  trail: number[];
}

function move(state: State, [dx, dy]: [number, number]): State {
  const { x, y, trail } = state;
  return { ...state, x: x + dx, y: y + dy, trail: [...trail.slice(-3), x + y] };
}

function earn(state: State, { amount, bonus = 1 }: { amount: number; bonus?: number }): State {
  return { ...state, gold: state.gold + amount * bonus };
}

const STEPS: [number, number][] = [
  [1, 0],
  [0, 2],
  [-1, 1],
];

export function run(): number {
  let state: State = { x: 0, y: 0, gold: 0, trail: [] };
  let total = 0;
  for (let i = 0; i < 6000; i++) {
    state = move(state, STEPS[i % 3]);
    state = earn(state, i % 4 === 0 ? { amount: i, bonus: 2 } : { amount: 3 });
    const [oldest, ...others] = state.trail;
    total += oldest + Math.max(0, ...others);
  }
  return total + state.gold;
}

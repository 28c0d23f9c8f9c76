// A nested state, changed only by copying.
interface Todo {
  id: number;
  done: boolean;
  points: number;
}
interface State {
  todos: Todo[];
  user: { name: string; score: number };
  turn: number;
}
type Action = { type: "add"; id: number } | { type: "toggle"; id: number } | { type: "clear" };
function reduce(state: State, action: Action): State {
  switch (action.type) {
    case "add":
      return { ...state, todos: [...state.todos, { id: action.id, done: false, points: action.id % 5 }] };
    case "toggle":
      return {
        ...state,
        turn: state.turn + 1,
        todos: state.todos.map((t) => (t.id === action.id ? { ...t, done: !t.done } : t)),
      };
    case "clear": {
      const { todos, user } = state;
      const earned = todos.reduce((sum, { done, points }) => (done ? sum + points : sum), 0);
      return { ...state, todos: todos.slice(-4), user: { ...user, score: user.score + earned } };
    }
  }
}
export function run(): number {
  let state: State = { todos: [], user: { name: "ann", score: 0 }, turn: 0 };
  for (let i = 0; i < 5000; i++)
    state = reduce(
      state,
      i % 20 === 19
        ? { type: "clear" }
        : i % 2 === 0
          ? { type: "add", id: i }
          : { type: "toggle", id: i - 3 },
    );
  const {
    user: { score },
    turn,
  } = state;
  return score + turn;
}

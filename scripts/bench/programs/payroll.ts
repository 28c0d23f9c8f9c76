// Pipelines and closures: records filtered, grouped and ranked.
interface Worker {
  id: number;
  team: string;
  pay: number;
  active: boolean;
}
const TEAMS = ["dig", "haul", "bury", "mourn"];
const compose =
  (...steps: ((value: number) => number)[]) =>
  (value: number): number =>
    steps.reduce((result, step) => step(result), value);
export function run(): number {
  const workers: Worker[] = Array.from({ length: 500 }, (_, id) => ({
    id,
    team: TEAMS[id % 4],
    pay: (id * 37) % 101,
    active: id % 3 !== 0,
  }));
  let total = 0;
  for (let month = 0; month < 20; month++) {
    const net = compose(
      (pay) => pay + month,
      (pay) => pay * 2,
      (pay) => Math.max(0, pay - 30),
    );
    const paid = workers
      .filter((worker) => worker.active)
      .map((worker) => ({ ...worker, pay: net(worker.pay) }));
    const byTeam = paid.reduce<Record<string, number>>((sums, { team, pay }) => {
      sums[team] = (sums[team] || 0) + pay;
      return sums;
    }, {});
    total += Math.max(...Object.values(byTeam)) + paid.findIndex((worker) => worker.pay > 150);
    if (paid.some(({ pay }) => pay === 0)) total++;
  }
  return total;
}

// Pipelines over records, with slices and spread arguments.
interface Student {
  name: string;
  year: number;
  scores: number[];
  active: boolean;
}
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
export function run(): number {
  const students: Student[] = Array.from({ length: 300 }, (_, i) => ({
    name: `s${i}`,
    year: i % 4,
    active: i % 5 !== 0,
    scores: Array.from({ length: 8 }, (_, j) => (i * 31 + j * 17) % 101),
  }));
  let result = 0;
  for (let round = 0; round < 20; round++) {
    const totals = students.filter((s) => s.active && s.year !== round % 4).map((s) => sum(s.scores));
    result += Math.max(...totals) - Math.min(...totals);
    result += sum(totals.slice(0, 50));
    result += students.filter((s) => s.scores.includes(round)).length;
    result += totals.indexOf(totals[totals.length - 1]);
    const passing = totals.filter((t) => t > 400);
    result += passing.map((t, i) => t * i).reduce((a, b) => a + b) % 1000;
  }
  return result;
}

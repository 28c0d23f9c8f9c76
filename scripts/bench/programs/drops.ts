// Chains of map, filter and reduce over numbers.
export function run(): number {
  const values: number[] = [];
  for (let i = 0; i < 2000; i++) values.push((i * 7919) % 1000);
  let total = 0;
  for (let round = 1; round <= 10; round++) {
    total += values
      .filter((v) => v % 2 === 0)
      .map((v) => v * round)
      .reduce((sum, v) => sum + v, 0);
    const scaled = values.map((v) => Math.floor(v / round));
    total += scaled.filter((v) => v > 50).length;
    if (scaled.every((v) => v >= 0)) total += scaled.findIndex((v) => v > 90);
    const histogram = Array.from({ length: 10 }, () => 0);
    scaled.forEach((v) => histogram[v % 10]++);
    total += histogram.concat(histogram).reverse()[3];
  }
  return total;
}

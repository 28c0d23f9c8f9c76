// Map and Set: a breadth-first search of a graph.
function build(size: number): Map<number, number[]> {
  const edges = new Map<number, number[]>();
  for (let node = 0; node < size; node++) {
    for (const next of [(node * 7 + 1) % size, (node * 13 + 5) % size, (node + 1) % size]) {
      if (!edges.has(node)) edges.set(node, []);
      edges.get(node)!.push(next);
    }
  }
  return edges;
}
function depths(edges: Map<number, number[]>, start: number): Map<number, number> {
  const found = new Map<number, number>([[start, 0]]);
  const queue = [start];
  for (let head = 0; head < queue.length; head++) {
    const node = queue[head];
    for (const next of edges.get(node) ?? []) {
      if (found.has(next)) continue;
      found.set(next, found.get(node)! + 1);
      queue.push(next);
    }
  }
  return found;
}
export function run(): number {
  const edges = build(1000);
  let total = 0;
  for (let start = 0; start < 10; start++) {
    const levels = new Set<number>();
    for (const [node, depth] of depths(edges, start)) {
      total += node * depth;
      levels.add(depth);
    }
    total += levels.size;
  }
  return total;
}

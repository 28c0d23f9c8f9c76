// Intervals sorted, merged and searched.
interface Span {
  start: number;
  end: number;
}
function firstAtLeast(spans: Span[], time: number): number {
  let low = 0,
    high = spans.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (spans[middle].end < time) low = middle + 1;
    else high = middle;
  }
  return low;
}
export function run(): number {
  const spans: Span[] = [];
  for (let i = 0; i < 2000; i++) {
    const start = (i * 7919) % 50021;
    spans.push({ start, end: start + (i % 30) });
  }
  spans.sort((a, b) => a.start - b.start);
  const merged: Span[] = [];
  for (const span of spans) {
    const last = merged[merged.length - 1];
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else merged.push({ start: span.start, end: span.end });
  }
  let total = 0;
  for (let time = 0; time < 50000; time += 25) total += firstAtLeast(merged, time);
  return total;
}

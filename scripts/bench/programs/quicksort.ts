// A quicksort by hand, and the library's sort by one key.
function partition(list: number[], low: number, high: number): number {
  const pivot = list[high];
  let i = low;
  for (let j = low; j < high; j++) {
    if (list[j] < pivot) {
      [list[i], list[j]] = [list[j], list[i]];
      i++;
    }
  }
  const held = list[i];
  list[i] = list[high];
  list[high] = held;
  return i;
}
function quicksort(list: number[], low = 0, high = list.length - 1): void {
  if (low >= high) return;
  const middle = partition(list, low, high);
  quicksort(list, low, middle - 1);
  quicksort(list, middle + 1, high);
}
export function run(): number {
  const list = Array.from({ length: 3000 }, (_, i) => (i * i * 31 + 7) % 10007);
  const items = list.slice(0, 1500).map((weight, id) => ({ id, weight: weight * 2000 + id }));
  quicksort(list);
  items.sort((a, b) => b.weight - a.weight);
  return list[1000] + items[700].id;
}

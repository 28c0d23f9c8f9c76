// Sorting by hand: a merge sort and an insertion sort.
function mergeSort(values: number[]): number[] {
  if (values.length <= 1) return values;
  const middle = Math.floor(values.length / 2);
  const left = mergeSort(values.slice(0, middle));
  const right = mergeSort(values.slice(middle));
  const merged: number[] = [];
  let i = 0;
  let j = 0;
  while (i < left.length && j < right.length) merged.push(left[i] <= right[j] ? left[i++] : right[j++]);
  return [...merged, ...left.slice(i), ...right.slice(j)];
}
function insertionSort(values: number[]): void {
  for (let i = 1; i < values.length; i++) {
    const value = values[i];
    let j = i - 1;
    while (j >= 0 && values[j] > value) {
      values[j + 1] = values[j];
      j--;
    }
    values[j + 1] = value;
  }
}
export function run(): number {
  const values = Array.from({ length: 2000 }, (_, i) => (i * 7919) % 2003);
  const few = values.slice(0, 500);
  insertionSort(few);
  return mergeSort(values).reduce((sum, value, i) => sum + value * (i % 5), few[250]);
}

// Grids of numbers: multiplying and turning matrices.
type Matrix = number[][];

function multiply(a: Matrix, b: Matrix): Matrix {
  const product: Matrix = [];
  for (let row = 0; row < a.length; row++) {
    product[row] = [];
    for (let column = 0; column < b[0].length; column++) {
      let sum = 0;
      for (let k = 0; k < b.length; k++) sum += a[row][k] * b[k][column];
      product[row][column] = sum % 1000;
    }
  }
  return product;
}

const transpose = (matrix: Matrix): Matrix => matrix[0].map((_, column) => matrix.map((row) => row[column]));

export function run(): number {
  let matrix = Array.from({ length: 30 }, (_, y) =>
    Array.from({ length: 30 }, (_, x) => (x * 3 + y * y) % 17),
  );
  for (let step = 0; step < 8; step++) matrix = multiply(matrix, transpose(matrix));
  return matrix.reduce((sum, row, at) => sum + row[at], 0);
}

local function multiply(a, b)
  local product, columns, depth = {}, #b[1], #b
  for row = 1, #a do
    local left, sums = a[row], {}
    for column = 1, columns do
      local sum = 0
      for k = 1, depth do
        sum = sum + left[k] * b[k][column]
      end
      sums[column] = sum % 1000
    end
    product[row] = sums
  end
  return product
end

local function transpose(matrix)
  local turned = {}
  for column = 1, #matrix[1] do
    local values = {}
    for row = 1, #matrix do
      values[row] = matrix[row][column]
    end
    turned[column] = values
  end
  return turned
end

return function()
  local matrix, total = {}, 0
  for y = 0, 29 do
    local row = {}
    for x = 0, 29 do
      row[x + 1] = (x * 3 + y * y) % 17
    end
    matrix[y + 1] = row
  end
  for _ = 1, 8 do
    matrix = multiply(matrix, transpose(matrix))
  end
  for at = 1, #matrix do
    total = total + matrix[at][at]
  end
  return total
end

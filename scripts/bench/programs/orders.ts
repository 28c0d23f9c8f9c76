// Array pipelines over records.
interface Order {
  id: number;
  price: number;
  quantity: number;
  isPaid: boolean;
}

export function run(): number {
  const orders: Order[] = Array.from({ length: 2000 }, (_, id) => ({
    id,
    price: ((id * 37) % 200) + 1,
    quantity: (id % 5) + 1,
    isPaid: id % 3 !== 0,
  }));
  let total = 0;
  for (let least = 0; least < 200; least += 5) {
    total += orders
      .filter((order) => order.isPaid && order.price > least)
      .map((order) => order.price * order.quantity)
      .reduce((sum, value) => sum + value, 0);
    const unpaid = orders.filter((order) => !order.isPaid).map((order) => order.id);
    total += unpaid[least] + unpaid.length;
    if (orders.some((order) => order.price * order.quantity === least * 5)) total++;
    if (orders.every((order) => order.price + least > 20)) total++;
    total += orders.find((order) => order.id > 900 && order.price === least + 1)?.id ?? 0;
  }
  return total;
}

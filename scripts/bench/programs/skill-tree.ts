// Recursion: a search tree of objects with optional children.
interface Branch {
  cost: number;
  left?: Branch;
  right?: Branch;
}

function insert(branch: Branch | undefined, cost: number): Branch {
  if (!branch) return { cost };
  if (cost < branch.cost) branch.left = insert(branch.left, cost);
  else branch.right = insert(branch.right, cost);
  return branch;
}

const depthOf = (branch?: Branch): number =>
  branch ? 1 + Math.max(depthOf(branch.left), depthOf(branch.right)) : 0;

function visit(branch: Branch | undefined, meet: (cost: number) => void): void {
  if (!branch) return;
  visit(branch.left, meet);
  meet(branch.cost);
  visit(branch.right, meet);
}

export function run(): number {
  let root: Branch | undefined;
  for (let i = 0; i < 4000; i++) root = insert(root, (i * 7919) % 10007);
  const costs: number[] = [];
  visit(root, (cost) => costs.push(cost));
  return (
    depthOf(root) +
    costs.filter((cost, at) => at % 2 === 0 && cost > 100).reduce((sum, cost) => sum + cost, 0)
  );
}

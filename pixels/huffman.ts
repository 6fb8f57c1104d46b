// Huffman codes, as deflate wants them (RFC 1951, section 3.2.2).

export const SYMBOLS = 286;
const LONGEST_CODE = 15;

/** In bits, and 0 for a symbol that never comes. */
export const lengths = new StaticArray<i32>(SYMBOLS);
/** Ready to write. */
export const codes = new StaticArray<i32>(SYMBOLS);

/** The tree's nodes: its leaves from the rarest, then its branches. */
const symbols = new StaticArray<i32>(SYMBOLS);
const weights = new StaticArray<i32>(SYMBOLS * 2);
const parents = new StaticArray<i32>(SYMBOLS * 2);
const depths = new StaticArray<i32>(SYMBOLS * 2);

function sortLeaves(counts: StaticArray<i32>): i32 {
  let leaves = 0;
  for (let symbol = 0; symbol < SYMBOLS; symbol++) {
    const count = counts[symbol];
    if (count === 0) continue;
    let place = leaves++;
    for (; place > 0 && weights[place - 1] > count; place--) {
      weights[place] = weights[place - 1];
      symbols[place] = symbols[place - 1];
    }
    weights[place] = count;
    symbols[place] = symbol;
  }
  return leaves;
}

/** Returns the depth of the rarest leaf, which is the greatest. */
function growTree(leaves: i32): i32 {
  const root = leaves * 2 - 2;
  let leaf = 0;
  let branch = leaves;
  for (let parent = leaves; parent <= root; parent++) {
    weights[parent] = 0;
    for (let child = 0; child < 2; child++) {
      // Branches are made in rising order too, so the lightest node heads one list or the other.
      const isLeaf = leaf < leaves && (branch === parent || weights[leaf] <= weights[branch]);
      const node = isLeaf ? leaf++ : branch++;
      parents[node] = parent;
      weights[parent] += weights[node];
    }
  }
  depths[root] = 0;
  for (let node = root - 1; node >= 0; node--) depths[node] = depths[parents[node]] + 1;
  return depths[0];
}

/** Bits are written lowest first, but codes highest first. */
export function reversed(code: i32, length: i32): i32 {
  let result = 0;
  for (let bit = 0; bit < length; bit++) result = (result << 1) | ((code >> bit) & 1);
  return result;
}

/** Fills `lengths` and `codes`. At least two symbols must come. */
export function chooseCodes(counts: StaticArray<i32>): void {
  const leaves = sortLeaves(counts);
  while (growTree(leaves) > LONGEST_CODE) {
    for (let leaf = 0; leaf < leaves; leaf++) weights[leaf] = (weights[leaf] + 1) >> 1;
  }
  lengths.fill(0);
  for (let leaf = 0; leaf < leaves; leaf++) lengths[symbols[leaf]] = depths[leaf];
  let next = 0;
  for (let length = 1; length <= LONGEST_CODE; length++) {
    for (let symbol = 0; symbol < SYMBOLS; symbol++) {
      if (lengths[symbol] === length) codes[symbol] = reversed(next++, length);
    }
    next *= 2;
  }
}

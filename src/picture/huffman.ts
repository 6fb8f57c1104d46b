// Huffman codes, as deflate wants them (RFC 1951, section 3.2.2).

const LONGEST_CODE = 15;
/** More than an alphabet has symbols. */
const SYMBOLS = 512;

/** The depth of each leaf in the best tree. The weights are in rising order. */
function depthsOf(leaves: readonly number[]): number[] {
  const weights = [...leaves];
  const parents = new Int32Array(leaves.length * 2);
  let leaf = 0;
  let branch = leaves.length;
  // Branches are made in rising order too, so the lightest node is at the head of one list or the other.
  const takeLightest = (): number => {
    const isLeaf = leaf < leaves.length && (weights[leaf] ?? 0) <= (weights[branch] ?? Infinity);
    const node = isLeaf ? leaf++ : branch++;
    parents[node] = weights.length;
    return weights[node] ?? 0;
  };
  while (weights.length < leaves.length * 2 - 1) weights.push(takeLightest() + takeLightest());
  const depths = weights.map(() => 0);
  for (let node = depths.length - 2; node >= 0; node--) depths[node] = (depths[parents[node] ?? 0] ?? 0) + 1;
  return depths.slice(0, leaves.length);
}

/** In bits, and 0 for a symbol that never comes. At least two must. */
export function codeLengthsOf(counts: Int32Array): Uint8Array {
  const ranks = counts
    .map((count, symbol) => count * SYMBOLS + symbol)
    .filter((rank) => rank >= SYMBOLS)
    .sort();
  let weights = [...ranks].map((rank) => Math.floor(rank / SYMBOLS));
  let depths = depthsOf(weights);
  while (Math.max(...depths) > LONGEST_CODE) {
    weights = weights.map((weight) => Math.ceil(weight / 2));
    depths = depthsOf(weights);
  }
  const lengths = new Uint8Array(counts.length);
  for (const [place, depth] of depths.entries()) lengths[(ranks[place] ?? 0) % SYMBOLS] = depth;
  return lengths;
}

/** Bits are written lowest first, but codes highest first. */
export function reversed(code: number, length: number): number {
  let result = 0;
  for (let bit = 0; bit < length; bit++) result = (result << 1) | ((code >> bit) & 1);
  return result;
}

/** Ready to write. */
export function codesOf(lengths: Uint8Array): Int32Array {
  const codes = new Int32Array(lengths.length);
  let next = 0;
  for (let length = 1; length <= LONGEST_CODE; length++) {
    for (let symbol = 0; symbol < lengths.length; symbol++) {
      if (lengths[symbol] === length) codes[symbol] = reversed(next++, length);
    }
    next *= 2;
  }
  return codes;
}

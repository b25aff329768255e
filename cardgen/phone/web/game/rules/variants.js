// The grids, each with the tables that its keys obey.

const PAIRS = ["GG", "G.", "GX", ".G", "..", ".X", "XG", "X.", "XX"];

/** `classic` counts the starting team's agents, the other's, the bystanders and the assassins. */
function variant(columns, rows, overlap, classic, tokens) {
  const total = (isCounted) =>
    overlap.reduce((sum, count, at) => (isCounted(PAIRS[at]) ? sum + count : sum), 0);
  const onSide = (letter) => [letter, total((pair) => pair[0] === letter)];
  return {
    columns,
    rows,
    cells: columns * rows,
    overlap: Object.fromEntries(PAIRS.map((pair, at) => [pair, overlap[at]])),
    duetSide: Object.fromEntries([..."G.X"].map(onSide)),
    duetAgents: total((pair) => pair.includes("G")),
    classic,
    tokens,
  };
}

export const STANDARD = variant(5, 5, [3, 5, 1, 5, 7, 1, 1, 1, 1], [9, 8, 7, 1], 9);
// A variant's place here is also its two bits in a code.
export const VARIANTS = [
  STANDARD,
  variant(5, 4, [2, 4, 1, 4, 7, 0, 1, 0, 1], [8, 7, 4, 1], 7),
  variant(4, 4, [2, 4, 0, 4, 5, 0, 0, 0, 1], [6, 5, 5, 0], 7),
];

export function variantOf(key) {
  return VARIANTS.find(({ cells }) => cells === key.a.length);
}

export function classicSide({ classic: [first, second, bystanders, assassins] }, startingTeam) {
  const [R, B] = startingTeam === "red" ? [first, second] : [second, first];
  return { R, B, ".": bystanders, X: assassins };
}

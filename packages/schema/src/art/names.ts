/** Drops what three's loader drops or replaces in a name, so that its spelling and the file's both match. */
const fold = (name: string) =>
  name
    .normalize()
    .toLowerCase()
    .replaceAll(/[\s_.:/[\]]/g, '');

/** Which of a model's node or clip names is meant. A prefix such as `mixamorig:` or `Armature|` is optional. */
export function findName(names: readonly string[], wanted: string): string | undefined {
  return (
    names.find((name) => name === wanted) ??
    names.find((name) => fold(name) === fold(wanted)) ??
    names.find((name) => fold(name.replace(/^.*[:|]/, '')) === fold(wanted))
  );
}

/** The words of a name, in lower case and without numbers: `mixamorigRightHand2` has "mixamorig", "right" and "hand". */
export const wordsOf = (name: string): string[] =>
  (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase());

/** The item whose list of scores is least, comparing first scores first. One with no scores is left out. */
export function best<Item>(
  items: readonly Item[],
  scoresOf: (item: Item) => number[] | undefined,
): Item | undefined {
  const scored = items.flatMap((item) => {
    const scores = scoresOf(item);
    return scores ? [{ item, scores }] : [];
  });
  return scored.toSorted((a, b) => a.scores.map((score, at) => score - b.scores[at]!).find(Boolean) ?? 0)[0]
    ?.item;
}

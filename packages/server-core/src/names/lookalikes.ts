import unhomoglyph from 'unhomoglyph';

/** Spaces of every width, and characters that draw nothing. */
const BLANKS = /[\p{Z}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]/gu;

/** The same text for names that differ only by case, width, composition or invisible characters. */
export function foldName(name: string): string {
  return (
    name
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .normalize('NFKC')
      .toLowerCase()
      // Turkish İ lowers to an i with a second dot.
      .replaceAll('i\u0307', 'i')
      // Going back up joins the letters that have two lower forms, such as ß and ss, or ς and σ.
      .toUpperCase()
      .normalize('NFKC')
  );
}

/** As in Unicode's UTS #39: each character is replaced by the one that it can be mistaken for. */
function skeleton(text: string): string {
  return unhomoglyph(text.normalize('NFD')).normalize('NFKD').replace(BLANKS, '');
}

/**
 * Two names can pass for each other if they share one of these keys. Case is dropped once before the skeleton, which
 * joins ALICE to Alice, and once after it, which joins AIice to Alice. One key for both would make every i an l, and
 * so Ilan the same as Lian.
 *
 * The keys are stored. A change here, or in the version of `unhomoglyph`, needs a migration that makes them again.
 */
export function lookalikeKeys(name: string): string[] {
  const spellings = [foldName(name), skeleton(name)];
  return [...new Set(spellings.map((spelling) => skeleton(spelling.toLowerCase())))].toSorted();
}

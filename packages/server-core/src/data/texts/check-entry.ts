import { PLACEHOLDER, type Translation } from '@tidewake/schema/internal';
import { isSection } from '../overlay.ts';

export const MOST_ENTRY_CHARACTERS = 2000;
const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];
/** Far enough to meet each form that a count in a game takes. Spanish has one more for whole millions, which `other` covers. */
const SAMPLE_COUNTS = Array.from({ length: 201 }, (_, count) => count);

/** The plural categories that a translation needs, each with some counts that take it. */
export function pluralForms(language: string): Map<string, number[]> {
  const rules = new Intl.PluralRules([language, 'en']);
  const forms = CATEGORIES.map(
    (form) => [form, SAMPLE_COUNTS.filter((n) => rules.select(n) === form)] as const,
  );
  return new Map(forms.filter(([, counts]) => counts.length > 0));
}

const placeholdersOf = (sentence: string): string[] =>
  sentence.split(PLACEHOLDER).filter((_, index) => index % 2 === 1);

export const isBlank = (entry: unknown): boolean =>
  (isSection(entry) ? Object.values(entry) : [entry]).every(
    (form) => typeof form === 'string' && form.trim() === '',
  );

function sentenceProblem(key: string, sentence: unknown, mayDrop?: string): string | undefined {
  if (typeof sentence !== 'string') return 'must be text in quotes';
  if (isBlank(sentence)) return 'is empty';
  if (sentence.length > MOST_ENTRY_CHARACTERS) return `is longer than ${MOST_ENTRY_CHARACTERS} characters`;
  const [wanted, given] = [placeholdersOf(key), placeholdersOf(sentence)];
  const unknown = given.find((name) => !wanted.includes(name));
  if (unknown) return `has {${unknown}}, which the English does not have`;
  const dropped = wanted.find((name) => name !== mayDrop && !given.includes(name));
  return dropped && `lacks {${dropped}}`;
}

/** One entry of a language's file, or why it cannot be used. */
export function checkEntry(
  key: string,
  entry: unknown,
  forms: ReadonlyMap<string, readonly number[]>,
): { translation: Translation } | { problem: string } {
  if (!isSection(entry)) {
    const problem = sentenceProblem(key, entry);
    return problem ? { problem } : { translation: entry as string };
  }
  if (!key.includes('{count}'))
    return { problem: 'has no {count}, so it takes one text and no plural forms' };
  for (const [form, sentence] of Object.entries(entry)) {
    if (!CATEGORIES.includes(form))
      return { problem: `has "${form}", which is not one of ${CATEGORIES.join(', ')}` };
    // "A coin" will do for 1, or for the French 0 and 1. Russian's "one" is also for 21, which must show its number.
    const problem = sentenceProblem(key, sentence, (forms.get(form)?.length ?? 0) <= 2 ? 'count' : undefined);
    if (problem) return { problem: `has a form "${form}" that ${problem}` };
  }
  const missing = [...forms.keys()].find((form) => !(form in entry));
  if (missing) return { problem: `lacks the plural form "${missing}"` };
  // In Russian and Polish, only fractions take `other`.
  return { translation: { other: entry.many, ...entry } as Translation };
}

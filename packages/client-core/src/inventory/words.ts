import { text, type Item, type Text } from '@tidewake/schema';
import { translator } from '../text/translate.ts';

export const RARITY_NAMES: Record<Item['rarity'], Text> = {
  common: text('Common'),
  uncommon: text('Uncommon'),
  rare: text('Rare'),
  epic: text('Epic'),
};

const language = (): string => translator.value.language;

export const formatAmount = (amount: number): string =>
  amount.toLocaleString(language(), { maximumFractionDigits: 2 });

export const formatChange = (change: number): string =>
  change.toLocaleString(language(), { maximumFractionDigits: 2, signDisplay: 'exceptZero' });

/** Short enough for the corner of a cell. */
export const formatCount = (count: number): string =>
  count.toLocaleString(language(), { notation: count < 10_000 ? 'standard' : 'compact', useGrouping: false });

export const listAll = (names: readonly string[]): string =>
  new Intl.ListFormat(language(), { type: 'unit', style: 'short' }).format(names);

export const listAny = (names: readonly string[]): string =>
  new Intl.ListFormat(language(), { type: 'disjunction' }).format(names);

import { signal } from '@preact/signals';
import { text, type English, type Text, type TextValues } from '@tidewake/schema';
import { Translator } from '@tidewake/schema/internal';
import type { ComponentChild } from 'preact';

export const translator = signal(new Translator());

/**
 * A text in the player's language. Call it when you show the text, and not as a module loads. A component that calls it
 * is drawn again when the language changes.
 *
 * @example
 * t('You have {count} coins.', { count });
 * t(item.name);
 */
export function t(english: English | Text, values?: TextValues): string {
  return translator.value.say(text(english, values));
}

/**
 * Like `t`, for a sentence with elements in it.
 *
 * @example
 * <p>{tRich('Press {key} to jump.', { key: <kbd>Space</kbd> })}</p>
 */
export function tRich(
  english: English | Text,
  elements: Readonly<Record<string, ComponentChild>>,
): ComponentChild[] {
  return translator.value.parts(text(english), elements);
}

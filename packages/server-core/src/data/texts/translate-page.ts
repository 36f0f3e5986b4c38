// The words in index.html show before any script runs, or where none does.
import { Translator, type TextBundle } from '@tidewake/schema/internal';

const WORDED_PART = /<(title|body)\b.*?<\/\1>/gs;
/** An element that holds only text. Once translated, it keeps its English in `data-text`, so it can be translated again. */
const WORDED_ELEMENT =
  /<(?!style|script)(\w+)([^<>]*?)(?: data-text="([^"]*)")?>([^<>]*[^<>\s][^<>]*)<\/\1>/g;
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const escape = (words: string): string =>
  words.replace(/[&<>"]/g, (sign) => ENTITIES[sign as keyof typeof ENTITIES]);
const keyIn = (markup: string): string =>
  Object.entries(ENTITIES)
    .reduceRight((words, [sign, entity]) => words.replaceAll(entity, sign), markup)
    .replace(/\s+/g, ' ')
    .trim();

/** The English of the page's title, and of the elements in its body. */
export const pageTexts = (html: string): string[] =>
  (html.match(WORDED_PART) ?? []).flatMap((part) =>
    Array.from(part.matchAll(WORDED_ELEMENT), (match) => keyIn(match[3] ?? match[4]!)),
  );

export function translatePage(html: string, { catalogs }: TextBundle): string {
  const translator = new Translator(catalogs);
  const translate = (
    whole: string,
    tag: string,
    attributes: string,
    english: string | undefined,
    content: string,
  ) => {
    const key = keyIn(english ?? content);
    // Markup with other entities, such as &copy;, stays as its author wrote it.
    if (/&#?\w+;/.test(key)) return whole;
    return `<${tag}${attributes} data-text="${escape(key)}">${escape(translator.say({ english: key }))}</${tag}>`;
  };
  return html
    .replace(WORDED_PART, (part) => part.replace(WORDED_ELEMENT, translate))
    .replace(/<html\b([^>]*)>/, (_whole, attributes: string) => {
      const others = attributes.replace(/\s(lang|dir)=\S+/g, '');
      return `<html lang="${translator.language}" dir="${translator.direction}"${others}>`;
    });
}

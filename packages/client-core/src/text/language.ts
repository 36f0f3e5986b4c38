import { signal } from '@preact/signals';
import {
  BUILT_TEXTS_FOLDER,
  TEXTS_PATH,
  Translator,
  chooseLanguage,
  type Languages,
  type TextBundle,
} from '@tidewake/schema/internal';
import { fallbackStorage } from '../browser-storage/fallback-storage.ts';
import { SERVER_URL } from '../server-url.ts';
import { t, translator } from './translate.ts';

const STORAGE_KEY = 'tidewake.language';
const TIMEOUT_MS = 10_000;

/** The languages that the player may choose from. */
export const offeredLanguages = signal<readonly string[]>([]);

let newestLoad = 0;
let devRevision: string | undefined;

async function download<Body>(url: string): Promise<Body> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return (await response.json()) as Body;
}

async function downloadBundle(wanted: readonly string[]): Promise<TextBundle> {
  try {
    const query = new URLSearchParams({ languages: wanted.join() });
    return await download(`${SERVER_URL.replace(/\/$/, '')}/${TEXTS_PATH}?${query}`);
  } catch {
    const languages = await download<Languages>(`${BUILT_TEXTS_FOLDER}/index.json`);
    return download(`${BUILT_TEXTS_FOLDER}/${chooseLanguage(wanted, languages)}.json`);
  }
}

function adopt(bundle: TextBundle): void {
  devRevision = bundle.devRevision;
  offeredLanguages.value = bundle.languages.offered;
  translator.value = new Translator(bundle.catalogs);
  document.documentElement.lang = translator.value.language;
  document.documentElement.dir = translator.value.direction;
  const title = document.querySelector('title')?.dataset.text;
  if (title) document.title = t(title);
}

/** Resolves with false, and leaves the page as it is, if the texts cannot be had. */
async function load(choice: string | undefined): Promise<boolean> {
  const thisLoad = ++newestLoad;
  try {
    const bundle = await downloadBundle([...(choice ? [choice] : []), ...navigator.languages]);
    if (thisLoad === newestLoad) adopt(bundle);
    return true;
  } catch (error) {
    console.warn('The texts could not be loaded.', error);
    return false;
  }
}

/** Loads the player's language. Show no words until this has resolved. It never rejects. */
export async function loadTexts(): Promise<void> {
  await load(fallbackStorage.read(STORAGE_KEY));
}

/** Under `--dev`: loads the texts again if the server's are of another revision. */
export function catchUpWithTexts(revision: string): void {
  if (revision !== devRevision) void loadTexts();
}

/** Changes the language at once, and for later visits. Resolves with false if its texts cannot be had. */
export function switchLanguage(language: string): Promise<boolean> {
  fallbackStorage.write(STORAGE_KEY, language);
  return load(language);
}

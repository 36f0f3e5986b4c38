import { useSignal } from '@preact/signals';
import { offeredLanguages, switchLanguage } from './language.ts';
import { t, translator } from './translate.ts';

/** In the language itself, so that its readers can find it from any other. */
function ownName(language: string): string {
  const name = new Intl.DisplayNames([language, 'en'], { type: 'language' }).of(language) ?? language;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(language));
}

/** The menu's row for choosing a language. It is empty in a game that has only one. */
export function LanguageOption() {
  const failed = useSignal(false);
  const choose = async (language: string) => (failed.value = !(await switchLanguage(language)));
  if (offeredLanguages.value.length < 2) return null;
  return (
    <div class="menu-row" role="group" aria-label={t('Language')}>
      {t('Language')}
      <div class="menu-choices" style={{ flexWrap: 'wrap' }}>
        {offeredLanguages.value.map((language) => (
          <button
            key={language}
            type="button"
            lang={language}
            aria-pressed={language === translator.value.language}
            onClick={() => void choose(language)}
          >
            {ownName(language)}
          </button>
        ))}
        {failed.value && (
          <p class="problem" role="alert">
            {t('That language could not be loaded.')}
          </p>
        )}
      </div>
    </div>
  );
}

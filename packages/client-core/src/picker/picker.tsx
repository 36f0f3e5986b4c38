import { useSignal } from '@preact/signals';
import { newHeroName, type GameData } from '@tidewake/schema/internal';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { WebGLRenderer } from 'three';
import { RoomChoice } from '../invite/index.ts';
import { Screen } from '../screens/index.ts';
import { t } from '../text/index.ts';
import { Glyph, errorText } from '../ui/index.ts';
import { HeroList } from './hero-list.tsx';
import { isUnknownHero, type FailedJoin } from './join-as.ts';
import { Looks } from './looks.tsx';
import { problemWithName } from './name-problem.ts';
import { PastePanel } from './paste-panel.tsx';
import { pendingKeys } from './pending-keys.ts';
import { Preview } from './preview.tsx';
import { randomBody, randomName } from './random-hero.ts';
import { savedHeroes, type HeroRequest, type SavedHero } from './saved-heroes.ts';
import { starterGear } from './starter-gear.ts';
import { UnknownHeroPanel } from './unknown-hero-panel.tsx';

const DIE = '.#######. ######### ##.###.## ######### ####.#### ######### ##.###.## ######### .#######.';

interface PickerProps {
  renderer: WebGLRenderer;
  data: GameData;
  join: (hero: HeroRequest) => Promise<void>;
  /** Why the player is here, when it was not their choice. */
  failed?: FailedJoin;
}

/** Each keeps their place, whether forgotten or not. */
const listedHeroes = (): SavedHero[] =>
  [...savedHeroes.list(), ...savedHeroes.restorable()].toSorted((a, b) => b.playedAtMs - a.playedAtMs);

const couldNotJoin = ({ name }: SavedHero, why: string) =>
  why && t('{name} could not join. {why}', { name: `\u2068${name}\u2069`, why });

/** The title screen: carry on with a saved hero, make a new one, or bring one by code. */
export function Picker({ renderer, data, join, failed }: PickerProps) {
  const heroes = useSignal(useMemo(listedHeroes, []));
  const previewed = useSignal<SavedHero | undefined>(heroes.value.find(({ key }) => savedHeroes.get(key)));
  const unmade = failed?.hero.create ? failed.hero : undefined;
  const name = useSignal(unmade?.name ?? '');
  const body = useSignal(useMemo(() => unmade?.body ?? randomBody(data.items), [data, unmade]));
  const unknownHero = useSignal(isUnknownHero(failed?.error) ? failed?.hero : undefined);
  const whyHere = failed && !isUnknownHero(failed.error) ? errorText(failed.error) : '';
  const failedSaved = heroes.value.find(({ key }) => key === failed?.hero.key);
  const problem = useSignal(failedSaved ? '' : whyHere);
  const savedProblem = useSignal(failedSaved ? couldNotJoin(failedSaved, whyHere) : '');
  const joining = useSignal(false);
  const pasting = useSignal(false);
  // Kept here, so that a tap beside the panel does not throw it away.
  const pasted = useSignal('');
  const { base } = body.value;
  const worn = useMemo(() => starterGear(data.items, base), [data, base]);
  const suggestedName = useRef('');
  const card = useRef<HTMLDivElement>(null);
  const nameField = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    // On a phone, focus on the field would raise the keyboard over the whole picker.
    if (heroes.peek().length === 0 && matchMedia('(pointer: fine)').matches) nameField.current!.focus();
    else card.current!.focus({ preventScroll: true });
  }, [heroes]);
  useEffect(() => {
    const reload = () => (heroes.value = listedHeroes());
    addEventListener('storage', reload);
    return () => removeEventListener('storage', reload);
  }, [heroes]);

  /** Resolves to what went wrong, if anything did and it has no panel of its own. */
  async function play(hero: HeroRequest): Promise<string> {
    if (joining.value) return '';
    joining.value = true;
    problem.value = savedProblem.value = '';
    try {
      await join(hero);
      return '';
    } catch (error) {
      if (!isUnknownHero(error)) return errorText(error);
      pasting.value = false;
      unknownHero.value = hero;
      return '';
    } finally {
      joining.value = false;
    }
  }

  async function playSaved(hero: SavedHero) {
    savedProblem.value = couldNotJoin(hero, await play({ ...hero, create: false }));
  }

  async function create(event: Event) {
    event.preventDefault();
    if (joining.value) return;
    problem.value = problemWithName(name.value);
    if (problem.value) return nameField.current!.focus();
    problem.value = await play(pendingKeys.requestFor(newHeroName.parse(name.value), body.value));
  }

  function rename(text: string) {
    name.value = text;
    problem.value &&= problemWithName(text);
  }

  function surprise() {
    body.value = randomBody(data.items);
    if (!name.value || name.value === suggestedName.current) rename((suggestedName.current = randomName()));
  }

  function relist() {
    heroes.value = listedHeroes();
    previewed.value = undefined;
    savedProblem.value = '';
  }

  const shown = previewed.value ?? { body: body.value, worn };
  const previewNewHero = () => (previewed.value = undefined);
  return (
    <Screen>
      <div ref={card} class="picker sailcloth" tabIndex={-1} aria-busy={joining}>
        <RoomChoice hasPrivateRooms={data.world.privateRooms} />
        {heroes.value.length > 0 && (
          <HeroList
            heroes={heroes.value}
            problem={savedProblem.value}
            onPreview={(hero) => (previewed.value = hero)}
            onPlay={(hero) => void playSaved(hero)}
            onChange={relist}
          />
        )}
        <form onSubmit={(event) => void create(event)} onFocusIn={previewNewHero} onInput={previewNewHero}>
          <div class="naming field">
            <h2>{t('New hero')}</h2>
            <div class="row">
              <input
                ref={nameField}
                type="text"
                aria-label={t('Name')}
                aria-describedby="join-problem"
                placeholder={t('Your hero’s name')}
                autocomplete="off"
                spellcheck={false}
                dir="auto"
                value={name}
                onInput={(event) => rename(event.currentTarget.value)}
              />
              <button type="button" aria-label={t('Surprise me')} title={t('Surprise me')} onClick={surprise}>
                <Glyph picture={DIE} />
              </button>
            </div>
          </div>
          <Looks body={body} items={data.items} />
          <div class="start field">
            <p id="join-problem" class="problem" role="alert" hidden={!problem.value}>
              {problem}
            </p>
            <div class="row">
              <button class="primary" aria-disabled={joining}>
                {joining.value ? t('Joining…') : t('Play')}
              </button>
              <button type="button" onClick={() => (pasting.value = true)}>
                {t('Use a hero code')}
              </button>
            </div>
          </div>
        </form>
        <Preview renderer={renderer} items={data.items} body={shown.body} worn={shown.worn} />
      </div>
      {pasting.value && <PastePanel code={pasted} play={play} onClose={() => (pasting.value = false)} />}
      {unknownHero.value && (
        <UnknownHeroPanel
          hero={unknownHero.value}
          play={play}
          onClose={() => (unknownHero.value = undefined)}
        />
      )}
    </Screen>
  );
}

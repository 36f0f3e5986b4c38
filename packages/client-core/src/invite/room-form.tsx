import { useSignal } from '@preact/signals';
import { ROOM_CODE_LETTERS } from '@tidewake/schema/internal';
import { useId, useMemo } from 'preact/hooks';
import { connectedPads } from '../input/pads.ts';
import { useDoubleTapGuard } from '../screens/index.ts';
import { t } from '../text/index.ts';
import { errorText } from '../ui/index.ts';
import { readRoomCode } from './read-room-code.ts';
import './invite.css';

interface RoomFormProps {
  offersQuickPlay: boolean;
  /** Is given a code, 'new', or null for quick play. A rejection is shown in the form. */
  choose(this: void, room: string | null): void | Promise<void>;
}

/** The ways to another room: a new private one, quick play, and a field for a friend's code. */
export function RoomForm({ offersQuickPlay, choose }: RoomFormProps) {
  const typed = useSignal('');
  const problem = useSignal('');
  const isBusy = useSignal(false);
  const fieldId = useId();
  // A pad cannot type, so it gets a key for each letter.
  const hasPad = useMemo(() => connectedPads().some(Boolean), []);
  const guard = useDoubleTapGuard();

  async function go(room: string | null) {
    if (isBusy.value) return;
    isBusy.value = true;
    problem.value = '';
    try {
      await choose(room);
    } catch (error) {
      problem.value = errorText(error);
    }
    isBusy.value = false;
  }

  function submit(event: Event) {
    event.preventDefault();
    const code = readRoomCode(typed.value);
    if (code) void go(code);
    else problem.value = t('That is not a room code. Check its six letters, or paste the invite link.');
  }

  function type(text: string) {
    typed.value = text;
    problem.value = '';
  }

  return (
    <form class="stack room-form" aria-busy={isBusy} style={guard} onSubmit={submit}>
      <div class="code-choices">
        <button type="button" aria-disabled={isBusy} onClick={() => void go('new')}>
          {t('New private room')}
        </button>
        {offersQuickPlay && (
          <button type="button" aria-disabled={isBusy} onClick={() => void go(null)}>
            {t('Quick play')}
          </button>
        )}
      </div>
      <div class="field">
        <label for={fieldId}>{t('A friend’s code or invite link')}</label>
        <div class="row">
          <input
            id={fieldId}
            dir="ltr"
            autocomplete="off"
            autocapitalize="characters"
            autocorrect="off"
            enterkeyhint="go"
            spellcheck={false}
            value={typed}
            onInput={(event) => type(event.currentTarget.value)}
          />
          <button aria-disabled={isBusy}>{isBusy.value ? t('Joining…') : t('Join')}</button>
        </div>
        <p class="problem" role="alert" hidden={!problem.value}>
          {problem}
        </p>
        <div class="letter-keys" dir="ltr" hidden={!hasPad}>
          {ROOM_CODE_LETTERS.split('').map((letter) => (
            <button key={letter} type="button" onClick={() => type(typed.value + letter)}>
              {letter}
            </button>
          ))}
          <button
            type="button"
            aria-label={t('Delete a letter')}
            onClick={() => type(typed.value.slice(0, -1))}
          >
            ←
          </button>
        </div>
      </div>
    </form>
  );
}

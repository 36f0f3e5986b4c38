import { useSignal } from '@preact/signals';
import type { Body, GameData } from '@tidewake/schema/internal';
import { useMemo } from 'preact/hooks';
import type { WebGLRenderer } from 'three';
import { RoomChoice } from '../invite/index.ts';
import { Screen } from '../screens/index.ts';
import { t } from '../text/index.ts';
import { errorText } from '../ui/index.ts';
import { Looks } from './looks.tsx';
import { Preview } from './preview.tsx';
import { randomBody } from './random-hero.ts';
import { starterGear } from './starter-gear.ts';

interface AccountPickerProps {
  renderer: WebGLRenderer;
  data: GameData;
  join: (body: Body) => Promise<void>;
}

/** For a signed-in player's first visit. Their account gives the name, so only the look is theirs to choose. */
export function AccountPicker({ renderer, data, join }: AccountPickerProps) {
  const body = useSignal(useMemo(() => randomBody(data.items), [data]));
  const { base } = body.value;
  const worn = useMemo(() => starterGear(data.items, base), [data, base]);
  const problem = useSignal('');
  const joining = useSignal(false);

  async function create(event: Event) {
    event.preventDefault();
    if (joining.value) return;
    joining.value = true;
    problem.value = '';
    await join(body.value).catch((error: unknown) => (problem.value = errorText(error)));
    joining.value = false;
  }

  return (
    <Screen>
      <div class="picker sailcloth" aria-busy={joining}>
        <RoomChoice hasPrivateRooms={data.world.privateRooms} />
        <form onSubmit={(event) => void create(event)}>
          <h2 class="naming">{t('Choose your look')}</h2>
          <Looks body={body} items={data.items} />
          <div class="start field">
            <p class="problem" role="alert" hidden={!problem.value}>
              {problem}
            </p>
            <div class="row">
              <button class="primary" aria-disabled={joining}>
                {joining.value ? t('Joining…') : t('Play')}
              </button>
            </div>
          </div>
        </form>
        <Preview renderer={renderer} items={data.items} body={body.value} worn={worn} />
      </div>
    </Screen>
  );
}

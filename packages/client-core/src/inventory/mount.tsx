import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { createBagButton } from '../hud/bag-button.tsx';
import { t } from '../text/index.ts';
import { toast } from '../ui/index.ts';
import type { Bag } from './bag.tsx';

/** The bag downloads when it is first opened, or sooner if the player points at its button or finds something. */
export function mount(game: EngineGame): ClientHooks {
  const { connection, controls } = game;
  if (connection.items.size === 0) return {};
  const bag = signal<Bag>();
  const open = signal(false);
  const close = () => (open.value = false);
  let contents = connection.bag;
  let download: 'unwanted' | 'wanted' | 'started' = 'unwanted';
  let disposed = false;

  function want() {
    if (download === 'unwanted') download = 'wanted';
  }

  async function load() {
    download = 'started';
    const code = await import('./bag.tsx').catch(console.error);
    if (disposed) return;
    if (code) return void (bag.value = code.createBag(game));
    download = 'unwanted';
    giveUp();
  }

  function giveUp() {
    if (open.value) toast(t('The bag did not download. Check your connection, and reload the page.'));
    close();
  }

  function toggle() {
    want();
    bag.value?.refresh();
    open.value = !open.value && !controls.held.value;
  }
  controls.onPress('inventory', toggle);
  // Once the panel is there, it takes Escape itself.
  controls.onPress('menu', () => bag.value || close());
  const BagButton = createBagButton(game, toggle, want);

  function OpenBag() {
    // From the press on, so that keys meant for the panel do not move the hero while it downloads.
    useLayoutEffect(() => controls.hold(), []);
    const Panel = bag.value?.Panel;
    return Panel ? <Panel onClose={close} /> : null;
  }

  return {
    update({ dtSeconds }) {
      if (open.value) bag.value?.update(dtSeconds);
      if (contents !== connection.bag) want();
      contents = connection.bag;
      // A browser may remember a failed import until the page is reloaded, so it waits for the link.
      if (download !== 'wanted') return;
      if (connection.status === 'online' && !connection.isStalled) void load();
      else giveUp();
    },
    Hud: () => (
      <>
        <BagButton />
        {open.value && <OpenBag />}
      </>
    ),
    dispose() {
      disposed = true;
      bag.value?.dispose();
    },
  };
}

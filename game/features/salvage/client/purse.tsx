import { signal } from '@preact/signals';
import { t, tRich } from '@tidewake/client-core';
import { Corner, Glyph } from '@tidewake/client-core/ui';
import type { Connection } from '@tidewake/netcode';
import { salvage } from '../shared.ts';
import './purse.css';

const SACK = '..#.#.#.. ...###... ......... ..#####.. .#######. ######### ######### ######### .#######.';

export type Purse = ReturnType<typeof createPurse>;

/** Your salvage, as signals and as a piece of the HUD. */
export function createPurse(connection: Connection) {
  const carried = signal(salvage.ownOf(connection.own).carried);
  const banked = signal(salvage.ownOf(connection.own).banked);
  return {
    carried,
    banked,
    update(): void {
      const own = salvage.ownOf(connection.own);
      carried.value = own.carried;
      banked.value = own.banked;
    },
    Hud: () => (
      <Corner at="top-left" order={10}>
        <p class="purse plaque row" role="group" aria-label={t('Salvage')}>
          <Glyph picture={SACK} />
          <span>{tRich('{amount} carried', { amount: <b key={carried.value}>{carried.value}</b> })}</span>
          <span class="quiet">{t('{amount} banked', { amount: banked.value })}</span>
        </p>
      </Corner>
    ),
  };
}

import { signal } from '@preact/signals';
import type { Connection } from '@tidewake/netcode';
import { Corner, Glyph } from '../ui/index.ts';
import './purse.css';

const SACK = '..#.#.#.. ...###... ......... ..#####.. .#######. ######### ######### ######### .#######.';

export type Purse = ReturnType<typeof createPurse>;

/** Your salvage, as signals and as a piece of the HUD. */
export function createPurse(connection: Connection) {
  const carried = signal(0);
  const banked = signal(0);
  return {
    carried,
    banked,
    update(): void {
      const own = connection.state.own.get(connection.hero.id);
      if (!own) return;
      carried.value = own.carried;
      banked.value = own.banked;
    },
    Hud: () => (
      <Corner at="top-left" order={10}>
        <p class="purse plaque row" role="group" aria-label="Salvage">
          <Glyph picture={SACK} />
          <span>
            <b key={carried.value}>{carried.value}</b> carried
          </span>
          <span class="quiet">{banked.value} banked</span>
        </p>
      </Corner>
    ),
  };
}

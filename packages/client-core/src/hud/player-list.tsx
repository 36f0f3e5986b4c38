import { useGame } from '../game/game-context.ts';
import type { HudData } from '../game/page-pieces.ts';
import { InviteLink } from '../invite/invite-link.tsx';
import { t } from '../text/index.ts';
import { Panel } from '../ui/index.ts';

export function PlayerList({ players, close }: HudData['PlayerList']) {
  return (
    <Panel title={t('In this room')} class="player-list" controls={useGame().controls} onClose={close}>
      <div class="stack">
        <InviteLink />
        <ul class="roster" aria-label={t('Who is here')}>
          {players.map(({ id, name, isYou, actions }) => (
            <li key={id} class="row">
              <bdi>{name}</bdi>
              {isYou && <span class="quiet">{t('you')}</span>}
              {actions.map(({ label, run }, index) => (
                <button key={index} type="button" onClick={run}>
                  {label}
                </button>
              ))}
            </li>
          ))}
        </ul>
      </div>
    </Panel>
  );
}

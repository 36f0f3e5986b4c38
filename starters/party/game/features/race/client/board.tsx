import { t } from '@tidewake/client-core';
import type { Connection } from '@tidewake/netcode';
import { useEffect, useState } from 'preact/hooks';
import { boardRequest, formatTime, type BestTime } from '../shared.ts';

/** The best times on one map, as they are when it appears. */
export function Board({ connection, map }: { connection: Connection; map: string }) {
  const [rows, setRows] = useState<BestTime[]>([]);
  // Without an answer there is no board, which is no reason to interrupt the player.
  useEffect(() => void connection.request(boardRequest, { map }).then(setRows, () => {}), [connection, map]);
  if (rows.length === 0) return null;
  return (
    <section class="plaque race-board">
      <b>{t('Best times')}</b>
      {rows.map(({ heroId, name, ms }) => (
        <p key={heroId} data-you={heroId === connection.hero.id}>
          <bdi>{name}</bdi> <time>{formatTime(ms)}</time>
        </p>
      ))}
    </section>
  );
}

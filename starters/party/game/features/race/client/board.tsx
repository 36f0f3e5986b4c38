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
    <table class="plaque race-board">
      <caption>{t('Best times')}</caption>
      {rows.map(({ heroId, name, ms }) => (
        <tr key={heroId} aria-current={heroId === connection.hero.id}>
          <th scope="row">{name}</th>
          <td>{formatTime(ms)}</td>
        </tr>
      ))}
    </table>
  );
}

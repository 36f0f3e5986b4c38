import { t } from '../text/index.ts';

const SLOW_PING_MS = 200;

export function pingLabel(pingMs: number | undefined, reconnecting: boolean) {
  if (reconnecting) return { text: t('offline'), quality: 'offline' };
  if (pingMs === undefined) return { text: '…', quality: 'unknown' };
  return { text: t('{ms} ms', { ms: pingMs }), quality: pingMs < SLOW_PING_MS ? 'good' : 'slow' };
}

const SLOW_PING_MS = 200;

export function pingLabel(pingMs: number | undefined, reconnecting: boolean) {
  if (reconnecting) return { text: 'offline', quality: 'offline' };
  if (pingMs === undefined) return { text: '…', quality: 'unknown' };
  return { text: `${pingMs} ms`, quality: pingMs < SLOW_PING_MS ? 'good' : 'slow' };
}

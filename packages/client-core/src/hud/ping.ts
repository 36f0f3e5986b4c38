const SLOW_PING_MS = 200;

export interface PingLabel {
  text: string;
  quality: 'unknown' | 'good' | 'slow' | 'offline';
}

export function pingLabel(pingMs: number | undefined, reconnecting: boolean): PingLabel {
  if (reconnecting) return { text: 'offline', quality: 'offline' };
  if (pingMs === undefined) return { text: '…', quality: 'unknown' };
  return { text: `${pingMs} ms`, quality: pingMs < SLOW_PING_MS ? 'good' : 'slow' };
}

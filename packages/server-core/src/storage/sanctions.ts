import type { Tables } from './tables.ts';

/** A ban, mute or kick. Without an end, it lasts until it is lifted. */
export type Sanction = Pick<Tables['hero_sanctions'], 'reason' | 'ends_ms'>;

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
] as const;

export const isInForce = ({ ends_ms }: Sanction): boolean => ends_ms === null || ends_ms > Date.now();

/** Such as "3 days" or "90 minutes". */
export function timeUntil(endsMs: number): string {
  const leftMs = endsMs - Date.now();
  const [unit, unitMs] = UNITS.find(([, ms]) => leftMs > 1.5 * ms) ?? UNITS[3];
  const count = Math.max(1, Math.round(leftMs / unitMs));
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}

/** For the player: "You are muted for 3 days. Reason: spam". */
export function explainSanction(what: string, { reason, ends_ms }: Sanction): string {
  return `${what}${ends_ms === null ? '' : ` for ${timeUntil(ends_ms)}`}.${reason ? ` Reason: ${reason}` : ''}`;
}

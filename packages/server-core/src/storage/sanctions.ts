import { text, type Text } from '@tidewake/schema';
import type { Tables } from './tables.ts';

/** A ban, mute or kick. Without an end, it lasts until it is lifted. */
export type Sanction = Pick<Tables['hero_sanctions'], 'reason' | 'ends_ms'>;

const UNITS = [
  [text({ one: '{count} day', other: '{count} days' }), 86_400_000],
  [text({ one: '{count} hour', other: '{count} hours' }), 3_600_000],
  [text({ one: '{count} minute', other: '{count} minutes' }), 60_000],
  [text({ one: '{count} second', other: '{count} seconds' }), 1000],
] as const;

export const isInForce = ({ ends_ms }: Sanction): boolean => ends_ms === null || ends_ms > Date.now();

/** Such as "3 days" or "90 minutes". */
export function timeUntil(endsMs: number): Text {
  const leftMs = endsMs - Date.now();
  const [unit, unitMs] = UNITS.find(([, ms]) => leftMs > 1.5 * ms) ?? UNITS[3];
  return text(unit, { count: Math.max(1, Math.round(leftMs / unitMs)) });
}

/** Such as "You are muted for 3 days. Reason: spam". `timed` has the placeholder `{time}`. */
export function explainSanction({ reason, ends_ms }: Sanction, endless: Text, timed = endless): Text {
  const sanction = ends_ms === null ? endless : text(timed, { time: timeUntil(ends_ms) });
  return reason ? text('{sanction} Reason: {reason}', { sanction, reason }) : sanction;
}

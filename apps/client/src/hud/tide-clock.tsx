import { Corner } from '../ui/index.ts';
import type { Readings } from './readings.ts';

const PHASE_NAMES = { low: 'Low tide', rising: 'Tide rising', high: 'High tide', falling: 'Tide falling' };
const NEXT_NAMES = { low: 'Flood in', rising: 'High in', high: 'Ebb in', falling: 'Low in' };

export const FLOOD_WARNING = 'The flood is coming. Head uphill!';

function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function TideClock({ readings }: { readings: Readings }) {
  const phase = readings.tidePhase.value;
  const floodComing = readings.floodComing.value;
  return (
    <>
      <Corner at="top-center">
        <div class="tide-clock plaque row" data-danger={floodComing || phase === 'rising' ? '' : undefined}>
          <div class="porthole" style={{ '--water': `${readings.tidePercent.value}%` }} />
          <div>
            <h2>{PHASE_NAMES[phase]}</h2>
            <p role="timer">
              {readings.tideHeld.value
                ? 'Held'
                : `${NEXT_NAMES[phase]} ${minutesAndSeconds(readings.tideSecondsLeft.value)}`}
            </p>
          </div>
        </div>
      </Corner>
      {floodComing && (
        <Corner at="notice" order={2}>
          <p class="warning plaque" role="alert">
            {FLOOD_WARNING}
          </p>
        </Corner>
      )}
    </>
  );
}

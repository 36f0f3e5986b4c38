import type { Wiring } from './wiring.ts';

interface SwitchListProps {
  wirings: readonly Wiring[];
  switchesOn: readonly string[];
  choose: (id: string) => void;
}

/** Each switch of the map: its state, what it moves, and the markers that set it. */
export function SwitchList({ wirings, switchesOn, choose }: SwitchListProps) {
  if (wirings.length === 0) return null;
  return (
    <details class="level-switches" open>
      <summary>Switches</summary>
      <ul aria-label="Switches">
        {wirings.map(({ name, markers, movers }) => (
          <li key={name}>
            <b>{name}</b> is {switchesOn.includes(name) ? 'on' : 'off'}. It moves{' '}
            {movers.map((mover) => mover.name).join(', ') || 'nothing on this map'}.{' '}
            {markers.length === 0 ? 'No marker on this map sets it.' : 'Set by '}
            {markers.map(({ id, label }) => (
              <button key={id} type="button" onClick={() => choose(id)}>
                {label}
              </button>
            ))}
          </li>
        ))}
      </ul>
    </details>
  );
}

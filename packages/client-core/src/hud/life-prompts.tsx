import { Meter } from '../ui/index.ts';
import { URGENCY, type Prompt } from '../game/prompts.ts';
import type { Readings } from './readings.ts';

function Fallen({ readings }: { readings: Readings }) {
  const downed = readings.life.value === 'downed';
  const helped = readings.revivePercent.value;
  const advice = helped > 0 ? 'A friend is helping you up.' : 'A friend can stand beside you to help you up.';
  return (
    <div class="fallen plaque">
      <h2>
        <span role="alert">{downed ? 'You are down' : 'You have died'}</span>{' '}
        <span role="timer">{readings.lifeSecondsLeft} s</span>
      </h2>
      <p>{downed ? advice : 'You will wake at home.'}</p>
      {helped > 0 && <Meter label="Being helped up" value={helped} max={100} />}
    </div>
  );
}

function FallenFriend({ readings }: { readings: Readings }) {
  const name = <bdi>{readings.fallenFriendName}</bdi>;
  const helped = readings.helpingPercent.value;
  return (
    <div class="fallen plaque">
      {helped === undefined ? (
        <p>
          {name} is down. <b>Stand beside them</b> to help them up.
        </p>
      ) : (
        <>
          <p>
            Helping {name} up. <b>Stay close.</b>
          </p>
          <Meter label="Helping up" value={helped} max={100} />
        </>
      )}
    </div>
  );
}

/** What to tell a hero who has fallen, and one whose friend has. */
export function lifePrompts(readings: Readings): Prompt[] {
  return [
    {
      urgency: URGENCY.emergency + 10,
      applies: () => readings.life.value !== 'alive',
      View: () => <Fallen readings={readings} />,
    },
    {
      urgency: URGENCY.instruction,
      applies: () => readings.fallenFriendName.value !== undefined,
      View: () => <FallenFriend readings={readings} />,
    },
  ];
}

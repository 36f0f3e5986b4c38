import { signal } from '@preact/signals';
import { URGENCY, defineClient, t } from '@tidewake/client-core';
import { burst } from '@tidewake/client-core/effects';
import { defineSound, playSound } from '@tidewake/client-core/sound';
import { Corner, toast } from '@tidewake/client-core/ui';
import { STEP_MS, text } from '@tidewake/schema';
import matchesClient from '../matches/client.tsx';
import { isPlaying, matches, stepsPlayed } from '../matches/shared.ts';
import { Board } from './client/board.tsx';
import { bestEvent, checkpointsOn, formatTime, race } from './shared.ts';
import './client/race.css';

const slide = (name: string, hz: number, endHz: number) =>
  defineSound(`race.${name}`, [{ wave: 'triangle', hz, endHz, gain: 0.25, seconds: 0.3 }]);
const [FLIP, CHECKPOINT, FALL] = [
  slide('flip', 400, 900),
  slide('checkpoint', 700, 1400),
  slide('fall', 500, 120),
];
const [FINISH, BEST] = [slide('finish', 500, 2000), slide('best', 1000, 2600)];
const PUFF = { colours: ['#ffffff'], count: 10, size: 0.1, speed: 3, rise: 0, gravity: 2, seconds: 0.35 };
const CONFETTI = {
  ...PUFF,
  colours: ['#ff5d8f', '#ffd23f', '#3ddc97'],
  count: 40,
  rise: 7,
  gravity: 12,
  seconds: 1.2,
};

export default defineClient(race, {
  setup({ connection, prompts }, { use }) {
    const { rounds } = matches.configOf(connection.data.world);
    const [place, progress, time, isInLobby] = [signal(''), signal(''), signal(''), signal(false)];
    const own = () => race.motionOf(connection.motion);
    let { hasFlipped, checkpoints } = own();

    use(matchesClient).addMode(race, {
      title: text('Race'),
      goal: text('Pass every green gate, and be first at the finish.'),
      Status: () => (
        <p class="race-status">
          <b>{place}</b> <time>{time}</time> <span>{progress}</span>
        </p>
      ),
      Result: () => <Board connection={connection} map={connection.mapId} />,
    });
    prompts.add({
      urgency: URGENCY.instruction,
      applies: () => isPlaying(connection, race) && checkpoints === 0,
      View: () => <p class="plaque">{t('Jump again in the air to go higher.')}</p>,
    });
    connection.onArrival(() => isPlaying(connection, race) && playSound(FALL));
    connection.on(bestEvent, () => {
      playSound(BEST);
      toast(t('Your best time!'));
    });

    return {
      update() {
        const [now, count, { position, id }] = [
          own(),
          checkpointsOn(connection.island).length,
          connection.hero,
        ];
        const hasFinished = now.checkpoints === count;
        if (now.hasFlipped && !hasFlipped) {
          playSound(FLIP);
          burst(PUFF, position);
        }
        if (now.checkpoints > checkpoints && isPlaying(connection, race)) {
          playSound(hasFinished ? FINISH : CHECKPOINT);
          burst(CONFETTI, position);
        }
        ({ hasFlipped, checkpoints } = now);

        const { places } = race.stateOf(connection.state);
        const steps = hasFinished ? now.raceSteps : stepsPlayed(connection.motion, connection.tick);
        place.value = t('Place {place}/{racers}', { place: places.get(id) ?? 1, racers: places.size });
        progress.value = hasFinished
          ? t('Finished!')
          : t('Gate {passed}/{gates}', { passed: checkpoints, gates: count });
        time.value = formatTime((steps ?? 0) * STEP_MS);
        isInLobby.value = !matches.stateOf(connection.state).members.get(id)?.isInMatch;
      },
      Hud: () => (
        <Corner at="top-right" order={30}>
          {isInLobby.value &&
            rounds.map(
              ({ mode, map }) => mode === race.name && <Board key={map} connection={connection} map={map} />,
            )}
        </Corner>
      ),
    };
  },
});

import { URGENCY, defineClient, t } from '@tidewake/client-core';
import { burst } from '@tidewake/client-core/effects';
import { playSound } from '@tidewake/client-core/sound';
import { Corner, toast, useLive } from '@tidewake/client-core/ui';
import { STEP_MS, text } from '@tidewake/schema';
import matchesClient from '../matches/client.tsx';
import { beep } from '../matches/client/beep.ts';
import { isPlaying, matches, memberOf, stepsPlayed } from '../matches/shared.ts';
import { Board } from './client/board.tsx';
import { bestEvent, checkpointsOn, formatTime, race } from './shared.ts';
import './client/race.css';

const [FLIP, FALL] = [beep('race.flip', 400, 900), beep('race.fall', 500, 120)];
const [CHECKPOINT, FINISH] = [beep('race.checkpoint', 700, 1400), beep('race.finish', 500, 2000)];
const BEST = beep('race.best', 1000, 2600);
const PUFF = { colours: ['#ffffff'], count: 10, size: 0.1, speed: 3, rise: 0, gravity: 2, seconds: 0.35 };
const COLOURS = ['#ff5d8f', '#ffd23f', '#3ddc97'];
const CONFETTI = { ...PUFF, colours: COLOURS, count: 40, rise: 7, gravity: 12, seconds: 1.2 };

export default defineClient(race, {
  setup({ connection, prompts }, { use }) {
    const { hero } = connection;
    const { rounds } = matches.configOf(connection.data.world);
    const courses = new Set(rounds.filter(({ mode }) => mode === race.name).map(({ map }) => map));
    const own = () => race.motionOf(connection.motion);
    const gateCount = () => checkpointsOn(connection.island).length;
    let { hasFlipped, checkpoints } = own();

    function readProgress() {
      const { places } = race.stateOf(connection.state);
      const [passed, gates] = [own().checkpoints, gateCount()];
      const steps =
        passed === gates ? own().raceSteps : (stepsPlayed(connection.motion, connection.tick) ?? 0);
      return { place: places.get(hero.id) ?? 1, racers: places.size, passed, gates, steps };
    }
    function Status() {
      const { place, racers, passed, gates, steps } = useLive(readProgress);
      return (
        <p class="race-status">
          <b>{t('Place {place}/{racers}', { place, racers })}</b> <time>{formatTime(steps * STEP_MS)}</time>{' '}
          <span>{passed === gates ? t('Finished!') : t('Gate {passed}/{gates}', { passed, gates })}</span>
        </p>
      );
    }

    use(matchesClient).addMode(race, {
      title: text('Race'),
      goal: text('Pass every green gate, and be first at the finish.'),
      Status,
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
        const now = own();
        if (now.hasFlipped && !hasFlipped) {
          playSound(FLIP);
          burst(PUFF, hero.position);
        }
        if (now.checkpoints > checkpoints && isPlaying(connection, race)) {
          playSound(now.checkpoints === gateCount() ? FINISH : CHECKPOINT);
          burst(CONFETTI, hero.position);
        }
        ({ hasFlipped, checkpoints } = now);
      },
      Hud: () =>
        useLive(() => !memberOf(connection.state, hero.id)?.isInMatch) && (
          <Corner at="top-right" order={30}>
            {Array.from(courses, (map) => (
              <Board key={map} connection={connection} map={map} />
            ))}
          </Corner>
        ),
    };
  },
});

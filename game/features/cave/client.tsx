import { URGENCY, defineClient, t, tRich } from '@tidewake/client-core';
import { LowPolyModel } from '@tidewake/client-core/terrain';
import { createRandom, groundDistance } from '@tidewake/sim';
import hintsClient from '../hints/client.tsx';
import islandClient from '../island/client.ts';
import { leversOn } from '../levers/shared.ts';
import { knowsTide, tide } from '../tide/shared.ts';
import { tideOf } from '../tide/shared/clock.ts';
import { isTideOut } from '../tide/shared/danger.ts';
import { modelMouth } from './client/mouth.ts';
import { CAVE, cave } from './shared.ts';

const NOTICED_UNITS = 45;
const NEAR_LEVER_UNITS = 8;

export default defineClient(cave, {
  setup({ connection, prompts }, { use }) {
    const isInside = () => connection.mapId === CAVE.map;
    const isWayOpen = () => isTideOut(tideOf(connection), tide.configOf(connection.data.world));
    use(hintsClient).addLesson({
      id: 'cave',
      urgency: 12,
      Text: () => (
        <>
          {tRich('The tall rock far out to the south-west hides {cave}.', {
            cave: <b>{t('a sea cave, with the best salvage')}</b>,
          })}
        </>
      ),
      applies() {
        const mouth = cave.layoutOf(connection.island);
        return (
          mouth !== undefined &&
          isWayOpen() &&
          groundDistance(mouth, connection.hero.position) < NOTICED_UNITS
        );
      },
      isLearned: isInside,
    });
    use(hintsClient).addLesson({
      id: 'vault',
      urgency: 30,
      Text: () => (
        <>
          {tRich('Ride the lift up, {lever} and run for the gate. {friend} holds it open.', {
            lever: <b>{t('pull the lever')}</b>,
            friend: <b>{t('A friend on the plate')}</b>,
          })}
        </>
      ),
      applies: () =>
        leversOn(connection.island).some(
          (lever) =>
            lever.name === CAVE.lever && groundDistance(lever, connection.hero.position) < NEAR_LEVER_UNITS,
        ),
    });
    prompts.add({
      urgency: URGENCY.instruction,
      applies: () => isInside() && knowsTide(connection) && !isWayOpen(),
      View: () => (
        <p class="plaque" role="status">
          {tRich('The sea covers the way home. {wait}, or the tide will take you as you leave.', {
            wait: <b>{t('Wait for the ebb')}</b>,
          })}
        </p>
      ),
    });

    return {
      enterMap({ island: map }) {
        const mouth = cave.layoutOf(map);
        if (mouth)
          use(islandClient).addScenery(modelMouth(new LowPolyModel(createRandom(3))), {
            ...mouth,
            yaw: 0,
            scale: 1,
          });
      },
    };
  },
});

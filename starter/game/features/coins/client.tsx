// What the player sees and presses.
import { signal } from '@preact/signals';
import { defineClient, t, tRich } from '@tidewake/client-core';
import { Batch, bakeSolid, solidMaterial } from '@tidewake/client-core/effects';
import { ball } from '@tidewake/client-core/shapes';
import { Corner, Meter } from '@tidewake/client-core/ui';
import { text } from '@tidewake/schema';
import { Matrix4, Vector3 } from 'three';
import { coins } from './shared.ts';

const BOLT = '....###.. ...###... ..###.... .#######. ....###.. ...###... ..###.... .##...... .#.......';

export default defineClient(coins, {
  actions: {
    sprint: {
      title: text('Sprint'),
      keyboard: ['KeyR'],
      pad: ['Pad10'],
      hint: text('sprint'),
      touch: BOLT,
      yields: true,
    },
  },

  setup({ connection, stage }, { config }) {
    const lying = connection.track((state) => coins.stateOf(state).lying);
    const batch = new Batch(
      stage.scene,
      bakeSolid([ball('#ffc94d', 0.35, 0.35, 0.1)]),
      solidMaterial,
      config.count,
    );
    const [matrix, size] = [new Matrix4(), new Vector3()];
    const collected = signal(0);
    const stamina = signal(100);

    return {
      update({ nowSeconds }) {
        for (const {
          position: { x, y, z },
          opacity,
        } of lying.values()) {
          batch.add(
            matrix
              .makeRotationY(nowSeconds * 3)
              .scale(size.setScalar(opacity))
              .setPosition(x, y + 0.7, z),
          );
          stage.shadows.add(x, y, z, 0.25 * opacity);
        }
        batch.flush();
        collected.value = connection.stored(coins).collected;
        stamina.value = Math.round(100 * coins.motionOf(connection.motion).stamina);
      },
      Hud: () => (
        <Corner at="top-left" order={10}>
          <div class="plaque">
            {tRich('Coins: {count}', { count: <b>{collected.value}</b> })}
            <Meter label={t('Stamina')} value={stamina.value} max={100} />
          </div>
        </Corner>
      ),
      dispose: () => batch.dispose(),
    };
  },
});

import type { ClientHooks, MapHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { EngineTerrain } from '../terrain/terrain.ts';

type Running<Hooks> = readonly { feature: string | undefined; running: Hooks }[];

/** Draws the map that the hero is on, with what the features put on it, and starts afresh at each other. */
export function showMaps(
  { connection, stage, camera, movers }: EngineGame,
  parts: Running<ClientHooks>,
): ClientHooks {
  const { faults } = connection;

  function enter(): { terrain: EngineTerrain; additions: Running<MapHooks> } {
    const terrain = new EngineTerrain(connection.island, connection.data.world, stage, movers);
    const additions = parts.map(({ feature, running }) => ({
      feature,
      running: faults.run(feature, () => running.enterMap?.(terrain)) ?? {},
    }));
    terrain.build();
    return { terrain, additions };
  }

  function leave(): void {
    for (const { feature, running } of shown.additions.toReversed())
      faults.run(feature, () => running.dispose?.());
    shown.terrain.dispose();
  }

  let shown = enter();
  connection.onMap(() => {
    leave();
    shown = enter();
  });

  return {
    update(frame) {
      shown.terrain.placeMovers(camera.rig);
      for (const { feature, running } of shown.additions) faults.run(feature, () => running.update?.(frame));
      shown.terrain.update(camera.rig, connection.hero.position, connection.waterLevel, frame.dtSeconds);
    },
    dispose: leave,
  };
}

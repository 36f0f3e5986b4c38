import type { EngineConnection } from '@tidewake/netcode/internal';
import { startParts } from '@tidewake/schema/internal';
import type { FunctionComponent } from 'preact';
import { createCamera } from '../camera/index.ts';
import type { ClientHooks, ClientPart } from '../game/define-client.ts';
import { GameContext } from '../game/game-context.ts';
import { gameForFeature } from '../game/game-for-feature.ts';
import { LONGEST_FRAME_SECONDS, type EngineGame } from '../game/game.ts';
import { createRegistries } from '../game/registries.ts';
import { createControls } from '../input/index.ts';
import { DrawnMovers } from '../movers/drawn-movers.ts';
import type { EngineStage } from '../stage/index.ts';
import { everyFrame } from '../ui/every-frame.ts';
import { PanelStatuses, contained } from '../ui/index.ts';
import { ENGINE_PARTS } from './engine-parts.ts';
import type { PageSetup } from './page-setup.ts';
import { showMaps } from './show-maps.ts';

/** Runs the frame loop. Data flows one way: devices, intent, netcode, poses, camera, scene, HUD. */
export function play(
  connection: EngineConnection,
  stage: EngineStage,
  { parts, actionsFor, page, lens }: PageSetup,
  leave: () => void,
): { Hud: FunctionComponent; stop(): void } {
  const { faults, data } = connection;
  const movers = new DrawnMovers();
  const camera = createCamera(connection, stage, movers, lens);
  const controls = createControls(connection, camera, movers, stage.renderer.domElement, actionsFor(data));
  const game: EngineGame = {
    connection,
    stage,
    controls,
    camera,
    movers,
    page,
    leave,
    ...createRegistries(faults),
  };
  const mounted = [
    ...startParts<ClientPart, ClientHooks>(parts, faults, (part, use) =>
      part.setup?.(gameForFeature(game, part.feature.name), {
        config: part.feature.configOf(data.world),
        use,
      }),
    ),
    ...ENGINE_PARTS.map((mount) => ({ feature: undefined, running: mount(game) })),
  ];
  mounted.push({ feature: undefined, running: showMaps(game, [...mounted]) });
  const huds = mounted.flatMap(({ feature, running: { Hud } }) =>
    Hud ? [contained(Hud, faults, feature)] : [],
  );
  if (data.dev) window.tidewake = game;

  const stopDrawing = everyFrame((elapsedSeconds, nowMs) => {
    const frame = { dtSeconds: Math.min(elapsedSeconds, LONGEST_FRAME_SECONDS), nowSeconds: nowMs / 1000 };

    controls.update(frame);
    connection.update(nowMs);
    movers.update(connection.island);
    camera.update({ dtSeconds: elapsedSeconds });
    for (const { feature, running } of mounted) faults.run(feature, () => running.update?.(frame));
    stage.render(camera.rig);
  });

  return {
    Hud: () => (
      <GameContext.Provider value={game}>
        <PanelStatuses.Provider value={game.panelStatuses}>
          {huds.map((Hud, index) => (
            <Hud key={index} />
          ))}
        </PanelStatuses.Provider>
      </GameContext.Provider>
    ),
    stop() {
      stopDrawing();
      window.tidewake = undefined;
      for (const { feature, running } of mounted.toReversed()) faults.run(feature, () => running.dispose?.());
      controls.dispose();
      camera.dispose();
    },
  };
}

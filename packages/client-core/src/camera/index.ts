import { computed, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { CameraRig, type CameraConfig, type CameraMode, type Lens } from '@tidewake/camera-core';
import type { Connection } from '@tidewake/netcode';
import { floorUnder } from '@tidewake/sim';
import { Vector3 } from 'three';
import type { DrawnMovers } from '../movers/drawn-movers.ts';
import { changeSettings, settings } from '../settings/settings.ts';
import type { EngineStage } from '../stage/index.ts';
import { boomObstacles } from './boom-obstacles.ts';

/** An upright phone sees only about 30° across, which the hero would fill. */
const UPRIGHT_EXTRA_BOOM = 2;
/** The cameras hold still through a flight that is up to this much higher than a jump. */
const JUMP_MARGIN_UNITS = 0.4;
/** A rider who ends a frame farther than this from where their mover would have put them was not carried. */
const MOST_OWN_STEP_UNITS = 1;

/** The camera on your own hero. The engine moves it, and cuts it at snaps and doors. */
export interface GameCamera {
  /** Has this frame's `view`, and converts between the world and the screen. */
  readonly rig: CameraRig;
  /** The player's own choice if the config allows it, and otherwise the config's. */
  readonly mode: ReadonlySignal<CameraMode>;
}

export interface EngineCamera extends GameCamera {
  /** Set it to retune the cameras from the next frame. */
  readonly config: Signal<CameraConfig>;
  choose(mode: CameraMode): void;
  chooseNext(): void;
  update(frame: { dtSeconds: number }): void;
  dispose(): void;
}

/** Puts a camera rig on your own hero, on whichever map they are. */
export function createCamera(
  connection: Connection,
  stage: Pick<EngineStage, 'viewport' | 'onResize'>,
  movers: DrawnMovers,
  lens?: Partial<Lens>,
): EngineCamera {
  const config = signal(connection.data.camera as CameraConfig);
  const mode = computed(() => {
    const chosen = settings.value.cameraMode;
    return chosen && config.value.modes.includes(chosen) ? chosen : config.value.mode;
  });
  let known = boomObstacles(connection.island);
  const obstacles = () =>
    known.map === connection.island ? known : (known = boomObstacles(connection.island));
  const rig = new CameraRig({
    config: config.value,
    viewport: stage.viewport,
    lens,
    jumpHeight: connection.data.world.movement.jumpHeight + JUMP_MARGIN_UNITS,
    sweep: (from, to, radius) => obstacles().sweep(from, to, radius, connection.waterLevel),
    groundHeight: (x, z) => floorUnder(obstacles().broad, { x, y: connection.hero.position.y, z }),
  });

  // At the boom's limits, less is added than is wanted. Only that much is taken back, so that the player's zoom stays.
  const extraBoom = { wanted: 0, added: 0 };
  function fitScreen(): void {
    const { width, height } = stage.viewport;
    const wanted = height > width ? UPRIGHT_EXTRA_BOOM : 0;
    rig.resize(stage.viewport);
    if (wanted !== extraBoom.wanted) extraBoom.added += rig.zoom(wanted - extraBoom.added);
    extraBoom.wanted = wanted;
  }
  fitScreen();

  function cut(): void {
    // A cut comes before this frame's `update`, and may be to a map with other water.
    rig.setWaterLevel(connection.waterLevel);
    rig.snap(connection.hero);
  }

  const stops = [
    effect(() => {
      const isNewBoom = config.value.chase.distance !== rig.config.chase.distance;
      rig.setConfig(config.value);
      rig.mode = mode.value;
      if (isNewBoom) extraBoom.added = rig.zoom(extraBoom.wanted);
    }),
    stage.onResize(fitScreen),
    connection.onSnap(({ heroId }) => {
      if (heroId === connection.hero.id) cut();
    }),
    connection.onArrival(cut),
  ];
  const [position, lastPlace, carried] = [new Vector3(), new Vector3(), new Vector3()];
  const choose = (cameraMode: CameraMode) => changeSettings({ cameraMode });

  return {
    rig,
    mode,
    config,
    choose,
    chooseNext() {
      const { modes } = config.value;
      if (modes.length > 1) choose(modes[(modes.indexOf(mode.value) + 1) % modes.length]!);
    },
    update({ dtSeconds }) {
      rig.setWaterLevel(connection.waterLevel);
      const { hero } = connection;
      const { mover, velocity, aim, grounded } = hero;
      movers.carry(mover, carried.copy(lastPlace));
      // A mover that leaps may leave its rider behind, and the hero may have been cut to it.
      const wasCarried = carried.distanceTo(hero.position) < MOST_OWN_STEP_UNITS;
      if (wasCarried) rig.carry(carried.sub(lastPlace));
      lastPlace.copy(hero.position);
      movers.alignToArt(mover, rig, position.copy(hero.position));
      // The player's aim takes in this frame's turn only in the next.
      const yaw = hero.yaw + (aim.x === 0 && aim.z === 0 ? 0 : movers.turnOf(mover));
      rig.update({ position, velocity, aim, grounded, yaw }, dtSeconds);
    },
    dispose: () => stops.forEach((stop) => stop()),
  };
}

import type { Game } from '@tidewake/client-core';
import {
  Batch,
  bakeSolid,
  burst,
  glowOf,
  isOnScreen,
  solidMaterial,
  type Burst,
} from '@tidewake/client-core/effects';
import { PALETTE, castShadow } from '@tidewake/client-core/stage';
import type { EntityView } from '@tidewake/netcode';
import { Group, MathUtils, Matrix4, Vector3 } from 'three';
import { tide } from '../../tide/shared.ts';
import { SALVAGE_KINDS, isWithheld, type Pickup, type SalvageKind } from '../shared.ts';
import { GearDisplay } from './gear-display.ts';
import { SALVAGE_SHAPES, glintShape, haloShape } from './shapes.ts';

const MOST_OF_A_KIND = 512;
/** Larger than life, to stand out from the litter of the flats. */
const SALVAGE_SCALE = 1.15;
const POP_SECONDS = 0.3;
const GLINT_EVERY_SECONDS = 1.6;
const GLINT = glowOf('#fffbe0');
const TAKEN: Burst = {
  colours: [PALETTE.brass, PALETTE.foam],
  count: 8,
  size: 0.09,
  speed: 1.3,
  rise: 3.5,
  gravity: 6,
  seconds: 0.5,
};

interface Shown {
  state: Pickup;
  sinceSeconds: number;
  position: Vector3;
  size: number;
  gear?: GearDisplay;
}

const [matrix, scale] = [new Matrix4(), new Vector3()];

/** Draws what lies on the flats. It floats in with the ebb, settles, floats off again and sinks at high water. */
export class Pickups {
  private readonly group = new Group();
  private readonly shown = new Map<EntityView<Pickup>, Shown>();
  private readonly glints = new Batch(this.group, bakeSolid(glintShape()), solidMaterial, MOST_OF_A_KIND);
  private readonly halos = new Batch(this.group, bakeSolid(haloShape()), solidMaterial, MOST_OF_A_KIND);
  private readonly batches = new Map<SalvageKind, Batch>(
    SALVAGE_KINDS.map((kind) => [
      kind,
      new Batch(this.group, bakeSolid(SALVAGE_SHAPES[kind]()), solidMaterial, MOST_OF_A_KIND),
    ]),
  );

  constructor(
    private readonly game: Game,
    private readonly views: ReadonlyMap<string, EntityView<Pickup>>,
  ) {
    this.group.name = 'pickups';
    for (const { mesh } of this.batches.values()) castShadow(mesh);
    game.stage.scene.add(this.group);
  }

  update(nowSeconds: number): void {
    for (const [view, shown] of this.shown) {
      const isGone = this.views.get(view.id) !== view;
      // After a server restart, the same key names something else.
      if (!isGone && view.state === shown.state) continue;
      if (isGone && shown.size > 0.9) burst(TAKEN, shown.position);
      shown.gear?.dispose();
      this.shown.delete(view);
    }
    for (const view of this.views.values()) {
      const shown = this.shown.get(view) ?? this.admit(view, nowSeconds);
      // It stays too small to see, and pops up when the wait is over.
      if (isWithheld(this.game.connection.own, view.id)) shown.sinceSeconds = nowSeconds;
      this.place(view, shown, nowSeconds);
      if (shown.size > 0) this.draw(view, shown, nowSeconds);
      else shown.gear?.hide();
    }
    for (const batch of [this.glints, this.halos, ...this.batches.values()]) batch.flush();
  }

  dispose(): void {
    for (const { gear } of this.shown.values()) gear?.dispose();
    for (const batch of [this.glints, this.halos, ...this.batches.values()]) batch.dispose();
    this.group.removeFromParent();
  }

  private admit(view: EntityView<Pickup>, nowSeconds: number): Shown {
    const item = this.game.connection.items.get(view.state.item ?? '');
    const gear = item && new GearDisplay(this.group, item);
    const shown = { state: view.state, sinceSeconds: nowSeconds, position: new Vector3(), size: 0, gear };
    this.shown.set(view, shown);
    return shown;
  }

  private place({ position, yaw, opacity }: EntityView<Pickup>, shown: Shown, nowSeconds: number): void {
    const { connection, camera } = this.game;
    const level = connection.waterLevel;
    const { lowLevel, highLevel } = tide.configOf(connection.data.world);
    const afloat = level - 0.15 + Math.sin(nowSeconds * 2 + yaw * 5) * 0.04;
    const sunk =
      afloat > position.y
        ? MathUtils.smoothstep(level, MathUtils.lerp(lowLevel, highLevel, 0.85), highLevel)
        : 0;
    const popped = MathUtils.smoothstep(nowSeconds - shown.sinceSeconds, 0, POP_SECONDS);
    shown.position.set(position.x, Math.max(position.y, afloat), position.z);
    shown.size = isOnScreen(camera.rig, shown.position) ? opacity * popped * (1 - sunk) : 0;
  }

  private draw({ state, yaw, position: ground }: EntityView<Pickup>, shown: Shown, nowSeconds: number): void {
    const { camera, stage } = this.game;
    const { view } = camera.rig;
    const { position, size } = shown;
    // Things turn their best side to the camera: down the screen from above, and to the eye from behind.
    const toViewer = view.kind === 'perspective' ? Math.atan2(-view.forward.x, -view.forward.z) : 0;
    const sinceGlint = (nowSeconds + (yaw + Math.PI) * 7) % GLINT_EVERY_SECONDS;
    const glint = Math.sin(Math.PI * Math.min(1, sinceGlint / 0.6));
    stage.shadows.addUnderCaster(ground.x, ground.y, ground.z, 0.42 * size);

    if (state.kind === 'gear') {
      shown.gear?.show(position, size, toViewer, view.kind === 'orthographic', nowSeconds);
      this.halos.add(matrix.makeScale(size, size, size).setPosition(position), shown.gear?.glow);
    } else {
      const askew = yaw * (state.kind === 'timber' ? 0.3 : 0.12);
      matrix
        .makeRotationY(askew)
        .scale(scale.setScalar(size * SALVAGE_SCALE))
        .setPosition(position);
      this.batches.get(state.kind)?.add(matrix);
    }

    if (glint < 0.05) return;
    if (view.kind === 'perspective') matrix.makeRotationY(toViewer);
    else matrix.makeRotationX(-Math.PI / 2);
    // A far glint is drawn larger, which is how a drift is spotted across the flats.
    const reach = 0.24 + (view.kind === 'perspective' ? position.distanceTo(view.eye) * 0.014 : 0);
    matrix
      .scale(scale.setScalar(glint * size * reach))
      .setPosition(position.x + 0.25, position.y + 0.8, position.z + 0.15);
    this.glints.add(matrix, GLINT);
  }
}

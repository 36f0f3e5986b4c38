import { Batch, bakeSolid, burst, glowOf, solidMaterial, type Burst } from '@tidewake/client-core/effects';
import { DRAW_ORDER, PALETTE, castShadow, castStillShadow } from '@tidewake/client-core/stage';
import type { Vec3 } from '@tidewake/schema';
import {
  CylinderGeometry,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  type BufferGeometry,
  type Object3D,
} from 'three';
import { BEACON_STAGES } from '../shared.ts';
import { LAMP_HEIGHT, beaconShape, heightOfStage, lampShape } from './shapes.ts';

const PLINTH_HEIGHT = 0.3;
const BOUNCE_SECONDS = 0.6;
const BEAM = { length: 26, radius: 2.6, turnsPerSecond: 0.15 };
const FIREWORK_EVERY_SECONDS = 0.7;
const FLAME = glowOf('#fff0a0');

const CONFETTI: Burst = {
  colours: [PALETTE.brass, PALETTE.coral, PALETTE.foam, PALETTE.clearWater],
  count: 26,
  size: 0.16,
  speed: 3,
  rise: 4,
  gravity: 6,
  seconds: 1.4,
};

/** Two cones tip to tip, fading with distance from the lamp. */
function beamGeometry(): BufferGeometry {
  const geometry = new CylinderGeometry(1, 1, 2 * BEAM.length, 10, 2, true).rotateZ(Math.PI / 2);
  const points = geometry.getAttribute('position');
  const colours: number[] = [];
  for (let index = 0; index < points.count; index++) {
    const out = Math.abs(points.getX(index)) / BEAM.length;
    const radius = 0.3 + out * BEAM.radius;
    points.setY(index, points.getY(index) * radius).setZ(index, points.getZ(index) * radius);
    colours.push(1, 0.92, 0.5, 0.22 * (1 - out));
  }
  return geometry.setAttribute('color', new Float32BufferAttribute(colours, 4));
}

/** The beacon as it stands in camp. */
export class Tower {
  private readonly group = new Group();
  private readonly lamp = new Batch(this.group, bakeSolid(lampShape()), solidMaterial, 1);
  private readonly beams = new Mesh(
    beamGeometry(),
    new MeshBasicMaterial({
      vertexColors: true,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    }),
  );
  private readonly matrix = new Matrix4();
  private walls: Batch | undefined;
  private stage: number | undefined;
  private bounceSeconds = Infinity;
  private fireworkSeconds = 0;

  constructor(parent: Object3D, site: Vec3) {
    this.group.name = 'beacon';
    this.group.position.set(site.x, site.y + PLINTH_HEIGHT, site.z);
    this.beams.position.y = LAMP_HEIGHT;
    this.beams.visible = false;
    castShadow(this.lamp.mesh);
    parent.add(this.group.add(this.beams));
  }

  update(stage: number, lit: boolean, nowSeconds: number, dtSeconds: number): void {
    if (stage !== this.stage) this.rebuild(stage);
    this.bounceSeconds += dtSeconds;
    const left = Math.max(0, 1 - this.bounceSeconds / BOUNCE_SECONDS);
    this.group.scale.y = 1 - 0.25 * left ** 2 * Math.cos(left * 5 * Math.PI - Math.PI);

    if (stage === BEACON_STAGES - 1)
      this.lamp.add(this.matrix.makeTranslation(0, LAMP_HEIGHT, 0), lit ? FLAME : undefined);
    this.lamp.flush();
    this.beams.visible = lit;
    this.beams.rotation.y = nowSeconds * BEAM.turnsPerSecond * 2 * Math.PI;
    if (lit && nowSeconds - this.fireworkSeconds > FIREWORK_EVERY_SECONDS) {
      this.fireworkSeconds = nowSeconds;
      this.celebrate(stage);
    }
  }

  dispose(): void {
    this.walls?.dispose();
    this.lamp.dispose();
    this.beams.geometry.dispose();
    this.beams.material.dispose();
    this.group.removeFromParent();
  }

  private rebuild(stage: number): void {
    this.walls?.dispose();
    this.walls = new Batch(this.group, bakeSolid(beaconShape(stage)), solidMaterial, 1);
    this.walls.mesh.renderOrder = DRAW_ORDER.scenery;
    castStillShadow(this.walls.mesh);
    this.walls.add(this.matrix.identity());
    this.walls.flush();
    if (this.stage !== undefined) {
      this.bounceSeconds = 0;
      this.celebrate(stage);
    }
    this.stage = stage;
  }

  private celebrate(stage: number): void {
    const { x, y, z } = this.group.position;
    burst(CONFETTI, { x, y: y + heightOfStage(stage), z });
  }
}

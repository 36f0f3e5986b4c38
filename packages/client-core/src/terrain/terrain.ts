import type { CameraRig } from '@tidewake/camera-core';
import type { World } from '@tidewake/schema';
import type { Island } from '@tidewake/sim';
import {
  Frustum,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  ShaderMaterial,
  Texture,
  Vector3,
  type BufferGeometry,
  type Material,
  type Object3D,
} from 'three';
import { DRAW_ORDER, ViewCamera, type Stage } from '../stage/index.ts';
import { createCover, type Cover, type Path } from './ground/cover.ts';
import { createGroundMaterial } from './ground/ground-material.ts';
import { createGround } from './ground/ground.ts';
import { ShadeMap } from './ground/shade-map.ts';
import { createProps } from './props.ts';
import { createSky } from './sky/sky.ts';
import type { Strip } from './strip.ts';
import { createWater } from './water/water.ts';
import type { Conditions } from './world-material.ts';

/** Shaders cannot count on an infinite number. No ground lies as low as this. */
const FAR_BELOW = -20_000;

const [viewCamera, projection, frustum, eye] = [
  new ViewCamera(),
  new Matrix4(),
  new Frustum(),
  new Vector3(),
];

/** The map as it is drawn: ground, water, sky and props. Features add paths as they start, and scenery at any time. */
export class Terrain {
  readonly conditions: Conditions = { seconds: { value: 0 }, waterLevel: { value: FAR_BELOW } };
  /** Scenery casts its shadows into this, before the first frame is drawn. */
  readonly shadeMap: ShadeMap;
  readonly coverAt: (x: number, z: number) => Cover;
  private readonly root = new Group();
  private readonly paths: Path[] = [];
  private readonly strips: { strip: Strip; range: number }[] = [];
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly sky: ReturnType<typeof createSky>;
  private readonly props: ReturnType<typeof createProps>;

  constructor(
    private readonly island: Island,
    private readonly world: World,
    stage: Stage,
  ) {
    this.shadeMap = new ShadeMap(island.size, island.heightAt);
    this.coverAt = createCover(island, world, this.paths);
    this.sky = createSky(island.water?.lowLevel ?? island.home.y);
    this.props = createProps(world.island.props, island.heightAt);
    stage.scene.add(this.root.add(this.sky.root), this.props.root);
    stage.shadows.heightAt = island.heightAt;
  }

  /** Wears the grass away to bare earth. */
  addPath(path: Path): void {
    this.paths.push(path);
  }

  /** Takes the strips over, and draws what is in view of them. From behind the hero, that is as far as `range`. */
  addStrips(strips: readonly Strip[], range = Infinity): void {
    for (const strip of strips) {
      this.strips.push({ strip, range });
      this.root.add(strip);
    }
  }

  build(): void {
    const { island, conditions } = this;
    const material = createGroundMaterial(conditions, this.shadeMap.texture, island.size);
    const ground = createGround(island, this.world, this.coverAt, material);
    for (const strip of ground) strip.renderOrder = DRAW_ORDER.ground;
    this.addStrips(ground);
    if (island.water) this.root.add(createWater(island, island.water, conditions));
  }

  update({ view, viewport }: CameraRig, waterLevel: number, dtSeconds: number): void {
    const { seconds } = this.conditions;
    if (!this.reducedMotion.matches) seconds.value += dtSeconds;
    this.conditions.waterLevel.value = Math.max(FAR_BELOW, waterLevel);
    this.sky.update(seconds.value);

    const isFromBehind = view.kind === 'perspective';
    const camera = viewCamera.match(view, viewport);
    frustum.setFromProjectionMatrix(
      projection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    eye.copy(camera.position);
    for (const { strip, range } of this.strips) strip.cull(frustum, eye, isFromBehind ? range : Infinity);
    this.sky.root.visible = isFromBehind;
  }

  dispose(): void {
    disposeMeshes(this.root);
    this.props.dispose();
  }
}

/** Takes an object out of the scene, and frees every mesh under it with its material and its shader's textures. */
export function disposeMeshes(root: Object3D): void {
  root.removeFromParent();
  root.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    const { geometry, material } = object as Mesh<BufferGeometry, Material>;
    geometry.dispose();
    material.dispose();
    if (object instanceof InstancedMesh) object.dispose();
    if (!(material instanceof ShaderMaterial)) return;
    for (const { value } of Object.values(material.uniforms)) if (value instanceof Texture) value.dispose();
  });
}

import type { CameraRig } from '@tidewake/camera-core';
import { seedOf, type Ride, type Vec3, type World } from '@tidewake/schema';
import { rulesOfMap } from '@tidewake/schema/internal';
import { floorAround, type GameMap } from '@tidewake/sim';
import {
  Frustum,
  Group,
  InstancedMesh,
  Line,
  Matrix4,
  Mesh,
  ShaderMaterial,
  Texture,
  Vector3,
  type BufferGeometry,
  type Material,
  type Object3D,
} from 'three';
import type { DrawnMovers } from '../movers/drawn-movers.ts';
import { depthOfShade } from '../stage/lights.ts';
import { DRAW_ORDER, ViewCamera, shareOfDaylight, type EngineStage } from '../stage/index.ts';
import { Cutaway } from './cutaway.ts';
import { createCover, type Cover, type Path } from './ground/cover.ts';
import { createGroundMaterial } from './ground/ground-material.ts';
import { createGround } from './ground/ground.ts';
import { ShadeMap } from './ground/shade-map.ts';
import { createLamps } from './lamps.ts';
import { createLevel } from './level.ts';
import { createProps } from './props.ts';
import { Sky } from './sky/sky.ts';
import type { Strip } from './strip.ts';
import { createWater } from './water/water.ts';
import type { WorldUniforms } from './world-material.ts';

/** Shaders cannot count on an infinite number. No ground lies as low as this. */
const FAR_BELOW = -20_000;

const [viewCamera, projection, frustum, eye] = [
  new ViewCamera(),
  new Matrix4(),
  new Frustum(),
  new Vector3(),
];

/** One map as it is drawn, which `enterMap` is given. Add paths and shade there, and other scenery at any time. */
export interface Terrain {
  /** The map. */
  readonly island: GameMap;
  /** Add your meshes to this. They are freed when the hero leaves the map. */
  readonly root: Group;
  /** Shader uniforms that the engine keeps up to date, for `createWorldMaterial`. */
  readonly worldUniforms: WorldUniforms;
  /** Scenery casts its shadows into this, before the first frame is drawn. They show where real ones do not. */
  readonly shadeMap: Pick<ShadeMap, 'cast'>;
  /** What the ground is covered with at a point, with the paths that have been added so far. */
  readonly coverAt: (x: number, z: number) => Cover;
  /** Sets `out` to where a marker is drawn in this frame, turned as its mover is if it rides one. Call it in `update`. */
  matrixOfMarker(marker: Vec3 & { ride?: Ride | undefined }, out: Matrix4): Matrix4;
  /** Wears the grass away to bare earth. `path` gives how far inside it a point is, and is negative outside. */
  addPath(path: Path): void;
  /**
   * Takes the strips over, and draws what is in view of them. From behind the hero, that is as far as `range`.
   * Those with no range cast the sun's shadows.
   */
  addStrips(strips: readonly Strip[], range?: number): void;
}

/** Draws a map's ground, water, sky, level and props. */
export class EngineTerrain implements Terrain {
  readonly island: GameMap;
  readonly root = new Group();
  readonly worldUniforms: WorldUniforms;
  readonly shadeMap: ShadeMap;
  readonly coverAt: (x: number, z: number) => Cover;
  readonly props: ReturnType<typeof createProps>;
  /** Takes each mover's own frame to where it is drawn in this frame. */
  readonly moverMatrices: readonly Matrix4[];
  private readonly seed: number;
  private readonly paths: Path[] = [];
  private readonly strips: { strip: Strip; range: number }[] = [];
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly cutaway: Cutaway;
  private readonly sky: Sky;
  private readonly level: ReturnType<typeof createLevel> | undefined;
  private readonly lamps: ReturnType<typeof createLamps>;

  constructor(
    map: GameMap,
    world: World,
    stage: EngineStage,
    private readonly movers: DrawnMovers,
  ) {
    this.island = map;
    const rules = rulesOfMap(world, map.id);
    stage.setLight(rules.light);
    this.seed = seedOf(rules);
    this.cutaway = new Cutaway(map);
    this.worldUniforms = {
      seconds: { value: 0 },
      waterLevel: { value: FAR_BELOW },
      daylight: { value: shareOfDaylight(rules.light) },
      shadeDepth: { value: depthOfShade(rules.light) },
      ...this.cutaway.uniforms,
    };
    this.shadeMap = new ShadeMap(map.size, map.heightAt);
    this.coverAt = createCover(map, this.seed, this.paths);
    this.sky = new Sky(map, rules.light, stage);
    this.moverMatrices = map.movers.map(() => new Matrix4());
    this.level = rules.level && createLevel(rules.level, map, this.moverMatrices, this.cutaway);
    this.props = createProps(rules.props, map, this.moverMatrices, this.cutaway);
    this.lamps = createLamps(map, this.moverMatrices);
    this.root.add(this.lamps.root);
    for (const part of [this, this.level, this.props]) if (part) stage.scene.add(part.root);
    stage.shadows.floorAround = (at) => floorAround(map, at);
  }

  matrixOfMarker(marker: Vec3 & { ride?: Ride | undefined }, out: Matrix4): Matrix4 {
    const { ride } = marker;
    const { x, y, z } = ride ?? marker;
    out.makeTranslation(x, y, z);
    return ride ? out.premultiply(this.moverMatrices[ride.mover]!) : out;
  }

  addPath(path: Path): void {
    this.paths.push(path);
  }

  addStrips(strips: readonly Strip[], range = Infinity): void {
    this.show(strips, range);
    if (range === Infinity) for (const strip of strips) this.root.add(strip.createCaster());
  }

  build(): void {
    const { island: map, worldUniforms } = this;
    if (map.water) this.root.add(createWater(map, map.water, worldUniforms));
    if (!map.hasTerrain) return;
    const material = createGroundMaterial(worldUniforms, this.shadeMap.texture, map.size);
    const ground = createGround(map, this.seed, this.coverAt, material);
    for (const strip of ground) strip.renderOrder = DRAW_ORDER.ground;
    this.show(ground, Infinity);
  }

  /** Call it in each frame, before anything is drawn on a mover. */
  placeMovers(rig: CameraRig): void {
    this.moverMatrices.forEach((matrix, index) => this.movers.matrixOf(index, rig, matrix));
  }

  update(rig: CameraRig, hero: Vec3, waterLevel: number, dtSeconds: number): void {
    const { view, viewport } = rig;
    const { seconds } = this.worldUniforms;
    if (!this.reducedMotion.matches) seconds.value += dtSeconds;
    this.worldUniforms.waterLevel.value = Math.max(FAR_BELOW, waterLevel);
    this.sky.update(view, seconds.value);
    this.lamps.update(hero);
    this.cutaway.update(view, hero, dtSeconds);

    const isFromBehind = view.kind === 'perspective';
    const camera = viewCamera.match(view, viewport);
    frustum.setFromProjectionMatrix(
      projection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    eye.copy(camera.position);
    for (const { strip, range } of this.strips) strip.cull(frustum, eye, isFromBehind ? range : Infinity);
  }

  dispose(): void {
    disposeMeshes(this.root);
    for (const part of [this.sky, this.level, this.props, this.cutaway]) part?.dispose();
  }

  private show(strips: readonly Strip[], range: number): void {
    for (const strip of strips) {
      this.strips.push({ strip, range });
      this.root.add(strip);
    }
  }
}

/** Takes an object out of the scene, and frees every mesh and line under it with its material and its shader's textures. */
export function disposeMeshes(root: Object3D): void {
  root.removeFromParent();
  root.traverse((object) => {
    if (!(object instanceof Mesh || object instanceof Line)) return;
    const { geometry, material } = object as Mesh<BufferGeometry, Material>;
    geometry.dispose();
    material.dispose();
    if (object instanceof InstancedMesh) object.dispose();
    if (!(material instanceof ShaderMaterial)) return;
    for (const { value } of Object.values(material.uniforms)) if (value instanceof Texture) value.dispose();
  });
}

import type { CameraView } from '@tidewake/camera-core';
import type { Vec3 } from '@tidewake/schema';
import { floorUnder, type GameMap } from '@tidewake/sim';
import { MathUtils, Vector3, Vector4, type Material } from 'three';
import { DITHER } from '../stage/index.ts';

const CHEST_UNITS = 1;
const HOLE_RADIUS = 2.6;
/** Above the hero's floor. A roof is cut just under itself, but within these, and lifts away as far as `open`. */
const ROOF_UNITS = { least: 1.9, most: 4.5, under: 0.5, open: 12 };
/** Outdoors, only the building that the hero is in should lose its roof. */
const OUTDOOR_ROOF_RADIUS = 14;
/** A ceiling is a roof if it reaches this far each way, or to a wall. Anything narrower is a bridge. */
const PROBE_UNITS = 2.5;
const SIDEWAYS = [new Vector3(1, 0, 0), new Vector3(-1, 0, 0), new Vector3(0, 0, 1), new Vector3(0, 0, -1)];
const UP = new Vector3(0, 1, 0);
const EASE_RATE = 12;
/** The cut eases after the floor, but never so far that it takes away a fast lift from under its rider. */
const MOST_LAG_UNITS = 0.5;

/** GLSL: whether a point of the world is in the way of the follow view. */
export const CUTAWAY = /* glsl */ `
${DITHER}
uniform vec4 cutHole;
uniform vec3 cutRoof;

bool isCutAway(vec3 point) {
  vec3 fromFeet = point - cutHole.xyz;
  if (fromFeet.y > cutRoof.x && length(fromFeet.xz) < cutRoof.y) return true;
  bool isLowOrBehind = fromFeet.y < 0.7 || (fromFeet.z < -0.4 && fromFeet.y < 2.0);
  if (cutHole.w < 0.05 || isLowOrBehind) return false;
  float onScreen = length(vec2(fromFeet.x, fromFeet.z - cutRoof.z * (fromFeet.y - ${CHEST_UNITS}.0)));
  return isFadedOut(smoothstep(0.75 * cutHole.w, cutHole.w, onScreen));
}`;

const [chest, probe, towardCamera] = [new Vector3(), new Vector3(), new Vector3()];

/** In the follow view, takes the roof off the room that the hero is in, and opens a hole in whatever else hides them. */
export class Cutaway {
  readonly uniforms = {
    /** The floor under the hero, and the hole's radius. */
    cutHole: { value: new Vector4(0, 0, 0, 0) },
    /** The height above that floor at which the roof is cut, how far round, and the view's shear. */
    cutRoof: { value: new Vector3(ROOF_UNITS.open, 0, 0) },
  };
  private readonly materials = new Map<Material, Material>();
  private isFirstFrame = true;

  constructor(private readonly map: GameMap) {}

  /** A copy of a model's material that is cut away. Its shadow stays whole, since the sun sees it through another. */
  applyTo(source: Material): Material {
    const known = this.materials.get(source);
    if (known) return known;
    const material = source.clone();
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.uniforms);
      shader.vertexShader = `varying vec3 vPoint;\n${shader.vertexShader.replace(
        '#include <project_vertex>',
        '$&\nvPoint = (vec4(mvPosition.xyz - viewMatrix[3].xyz, 0.0) * viewMatrix).xyz;',
      )}`;
      shader.fragmentShader = `varying vec3 vPoint;${CUTAWAY}\n${shader.fragmentShader.replace(
        '#include <clipping_planes_fragment>',
        '$&\nif (isCutAway(vPoint)) discard;',
      )}`;
    };
    this.materials.set(source, material);
    return material;
  }

  update(view: CameraView, hero: Vec3, dtSeconds: number): void {
    const { value: hole } = this.uniforms.cutHole;
    const { value: roof } = this.uniforms.cutRoof;
    if (view.kind !== 'orthographic') {
      hole.w = roof.y = 0;
      this.isFirstFrame = true;
      return;
    }
    const ease = (from: number, to: number) =>
      this.isFirstFrame ? to : MathUtils.damp(from, to, EASE_RATE, dtSeconds);
    // The cut stays put through a jump, and follows a fall.
    const floor = Math.max(floorUnder(this.map, hero), hero.y - ROOF_UNITS.least);
    chest.set(hero.x, hero.y + CHEST_UNITS, hero.z);
    const ceiling = this.roofHeight();
    const cutAt =
      ceiling === undefined
        ? ROOF_UNITS.open
        : MathUtils.clamp(ceiling - floor - ROOF_UNITS.under, ROOF_UNITS.least, ROOF_UNITS.most);

    towardCamera.set(0, 1, view.shear).normalize();
    const seenUpTo = ceiling === undefined ? Infinity : Math.max(0, floor + cutAt - chest.y) / towardCamera.y;
    const isHidden = this.map.solids.raycast(chest, towardCamera, seenUpTo) !== undefined;
    const easedFloor = Math.max(ease(hole.y, floor), floor - MOST_LAG_UNITS);
    hole.set(hero.x, easedFloor, hero.z, ease(hole.w, isHidden ? HOLE_RADIUS : 0));
    const height = ease(roof.x, cutAt);
    const radius = this.map.hasTerrain ? OUTDOOR_ROOF_RADIUS : 1e5;
    roof.set(height, height > ROOF_UNITS.open - 0.5 ? 0 : radius, view.shear);
    this.isFirstFrame = false;
  }

  dispose(): void {
    for (const material of this.materials.values()) material.dispose();
  }

  /** The highest ceiling round the hero, or undefined if there is open sky near them. */
  private roofHeight(): number | undefined {
    const { solids } = this.map;
    let highest = solids.raycast(chest, UP)?.distance;
    for (const way of SIDEWAYS) {
      if (highest === undefined) return undefined;
      if (solids.raycast(chest, way, PROBE_UNITS)) continue;
      const above = solids.raycast(probe.copy(chest).addScaledVector(way, PROBE_UNITS), UP)?.distance;
      highest = above && Math.max(highest, above);
    }
    return highest && chest.y + highest;
  }
}

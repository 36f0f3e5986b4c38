import { createRandom } from '@tidewake/sim';
import {
  BackSide,
  Color,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  ShaderMaterial,
  SphereGeometry,
} from 'three';
import { DRAW_ORDER, PALETTE, TOWARD_SUN } from '../../stage/index.ts';
import { Model, around, type Paint } from '../model.ts';
import { glslColour } from '../world-material.ts';

const DOME_RADIUS = 4000;
const CLOUDS = 22;
const ISLETS = 6;

const vertexShader = /* glsl */ `
  varying vec3 vHeading;
  void main() {
    vHeading = position;
    gl_Position = projectionMatrix * viewMatrix * vec4(position + cameraPosition, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  uniform vec3 towardSun;
  varying vec3 vHeading;
  void main() {
    vec3 heading = normalize(vHeading);
    float sun = dot(heading, towardSun);
    vec3 colour = mix(${glslColour(PALETTE.sky)}, ${glslColour(PALETTE.haze)}, exp(-6.0 * max(0.0, heading.y)));
    colour = mix(colour, ${glslColour(PALETTE.sun)}, sun > 0.9985 ? 1.0 : 0.5 * pow(max(0.0, sun), 60.0));
    // The open sea has no floor, so this is what shows through the water at the island's edge.
    colour = mix(colour, ${glslColour(PALETTE.openSea)}, clamp(-80.0 * heading.y, 0.0, 1.0));
    gl_FragColor = vec4(colour, 1.0);
    #include <colorspace_fragment>
  }`;

/** The dome, the clouds and the far islets. All lie outside what the follow view draws. */
export function createSky(seaLevel: number): { root: Group; update(seconds: number): void } {
  const dome = new Mesh(
    new SphereGeometry(DOME_RADIUS, 12, 8),
    new ShaderMaterial({
      uniforms: { towardSun: { value: TOWARD_SUN } },
      vertexShader,
      fragmentShader,
      side: BackSide,
    }),
  );
  dome.renderOrder = DRAW_ORDER.sky;
  const material = new MeshBasicMaterial({ vertexColors: true, fog: false });
  const clouds = new Mesh(modelClouds().toGeometry(), material);
  const root = new Group().add(dome, clouds, new Mesh(modelIslets().toGeometry(), material));
  root.position.y = seaLevel;
  return { root, update: (seconds) => void (clouds.rotation.y = seconds * 0.002) };
}

function modelClouds(): Model {
  const model = new Model(createRandom(5));
  const paint: Paint = ({ y }) =>
    new Color('#c9e0f2').lerp(new Color('#ffffff'), MathUtils.clamp(y + 0.75, 0, 1));
  for (let cloud = 0; cloud < CLOUDS; cloud++) {
    const yaw = ((cloud + model.random()) / CLOUDS) * 2 * Math.PI;
    const centre = around([0, model.between(70, 330), 0], model.between(800, 1500), yaw);
    const size = model.between(26, 52);
    for (const along of [-2, -1, 0, 1, 2]) {
      const radius = size * (1 - 0.26 * Math.abs(along)) * model.between(0.8, 1.2);
      const [x, y, z] = around(centre, along * size * 0.85, yaw + Math.PI / 2);
      model.lump(
        paint,
        [x, y + radius * 0.5, z],
        [radius * 1.15, radius * 0.7, radius * 1.15],
        Math.abs(along) < 2,
      );
    }
  }
  return model;
}

function modelIslets(): Model {
  const model = new Model(createRandom(8));
  const paint: Paint = (normal) =>
    new Color('#7fb0c8').lerp(new Color('#a9d2cf'), Math.max(0, normal.dot(TOWARD_SUN)));
  for (let islet = 0; islet < ISLETS; islet++) {
    const yaw = ((islet + model.random() * 0.7) / ISLETS) * 2 * Math.PI;
    const centre = around([0, 0, 0], model.between(800, 1200), yaw);
    for (const along of [-1, 0, 1.2]) {
      const [x, , z] = around(centre, along * 55, yaw + Math.PI / 2);
      const height = along ? model.between(12, 28) : model.between(30, 60);
      model.beam(paint, [x, 0, z], [x + model.between(-4, 4), height, z], model.between(60, 85), 9, 7);
    }
  }
  return model;
}

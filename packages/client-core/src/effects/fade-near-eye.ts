import type { Vec3 } from '@tidewake/schema';
import { Vector3, type Material } from 'three';
import { DITHER } from '../stage/index.ts';

const CHEST_UNITS = 1;

const heroChest = { value: new Vector3() };

const HEAD = /* glsl */ `
  uniform vec3 heroChest;
  uniform float overHero;
  varying vec3 vSeen;
  varying float vClearOfHero;
  // Half the width and height of the oval that is kept clear, round the hero's chest.
  const vec2 HERO_OVAL = vec2(0.85, 1.3);
`;

// The follow view shears height up the screen, and a point's Z there is its height.
const VERTEX_BODY = /* glsl */ `
  vec3 hero = (viewMatrix * vec4(heroChest, 1.0)).xyz;
  vSeen = mvPosition.xyz;
  vec3 fromHero = vSeen - hero;
  vec2 beside = isOrthographic
    ? fromHero.xy + vec2(0.0, fromHero.z * projectionMatrix[2][1] / projectionMatrix[1][1])
    : vSeen.xy * hero.z / min(vSeen.z, -0.01) - hero.xy;
  float isInFront = smoothstep(-0.3, 0.2, fromHero.z);
  vClearOfHero = 1.0 - overHero * isInFront * (1.0 - smoothstep(1.0, 1.5, length(beside / HERO_OVAL)));
`;

const FRAGMENT_HEAD = /* glsl */ `
  varying vec3 vSeen;
  varying float vClearOfHero;
  ${DITHER}
`;

const FRAGMENT_BODY = /* glsl */ `
  if (isFadedOut(min(vClearOfHero, smoothstep(0.8, 1.6, length(vSeen))))) discard;
`;

/**
 * Makes one of three's mesh materials fade out near the eye, as heroes and `burst` do. Use it for particles.
 * @param overHero also fades it wherever it would cover your own hero, in every view. Use that for smoke.
 */
export function fadeNearEye<Kind extends Material>(material: Kind, { overHero = false } = {}): Kind {
  const compile = material.onBeforeCompile.bind(material);
  const key = material.customProgramCacheKey();
  material.customProgramCacheKey = () => `${key} fades near the eye`;
  material.onBeforeCompile = (shader, renderer) => {
    compile(shader, renderer);
    Object.assign(shader.uniforms, { heroChest, overHero: { value: Number(overHero) } });
    shader.vertexShader = HEAD + shader.vertexShader.replace('#include <project_vertex>', `$&${VERTEX_BODY}`);
    shader.fragmentShader =
      FRAGMENT_HEAD +
      shader.fragmentShader.replace('#include <clipping_planes_fragment>', `$&${FRAGMENT_BODY}`);
  };
  return material;
}

/** Tells those materials where your own hero stands. */
export function keepClear({ x, y, z }: Vec3): void {
  heroChest.value.set(x, y + CHEST_UNITS, z);
}

import type { Water } from '@tidewake/schema';
import type { LightRules } from '@tidewake/schema/internal';
import { Color, Group, Vector3 } from 'three';
import { PALETTE } from '../../stage/index.ts';
import { glslColour } from '../world-material.ts';
import type { Backdrop } from './backdrop.ts';
import { Dome } from './dome.ts';
import { createSeascape } from './seascape.ts';

/** Under the horizon of a dry map, the haze darkens to this tint of itself. It is grey, so as not to pass for water. */
const DRY_GROUND_TINT = '#b4acb2';
/** How quickly the haze gives way under the horizon. The open sea has no floor, so this shows through its water. */
const FALLOFF = { sea: 80, dry: 1.6 };

const GRADIENT = /* glsl */ `
  uniform vec3 towardSun;
  uniform vec3 sunColour;
  uniform float sunShown;
  uniform vec3 haze;
  uniform vec3 ground;
  uniform float falloff;
  vec3 colourToward(vec3 heading) {
    float sun = dot(heading, towardSun);
    vec3 colour = mix(${glslColour(PALETTE.sky)}, haze, exp(-6.0 * max(0.0, heading.y)));
    float glare = sun > 0.9985 ? 1.0 : 0.5 * pow(max(0.0, sun), 60.0);
    colour = mix(colour, sunColour, sunShown * glare * smoothstep(-0.01, 0.01, heading.y));
    return mix(colour, ground, clamp(-falloff * heading.y, 0.0, 1.0));
  }`;

/** A blue sky with the map's sun in it. Over water it also has an open sea, clouds and far islets. */
export function createDaytime(light: LightRules, water: Water | undefined): Backdrop {
  const haze = new Color(light.haze.colour ?? PALETTE.haze);
  const ground = water ? new Color(PALETTE.openSea) : new Color(DRY_GROUND_TINT).multiply(haze);
  const towardSun = new Vector3(...light.sunDirection).negate().normalize();
  const dome = new Dome(GRADIENT, {
    towardSun: { value: towardSun },
    sunColour: { value: new Color(light.sunColour) },
    sunShown: { value: Number(light.sun > 0) },
    haze: { value: haze },
    ground: { value: ground },
    falloff: { value: water ? FALLOFF.sea : FALLOFF.dry },
  });
  const seascape = water && createSeascape(water.lowLevel, towardSun);
  return {
    root: seascape ? new Group().add(dome, seascape.root) : dome,
    haze,
    ground,
    update: (seconds) => seascape?.update(seconds),
    dispose() {
      dome.dispose();
      seascape?.dispose();
    },
  };
}

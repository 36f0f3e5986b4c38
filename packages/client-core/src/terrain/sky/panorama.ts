// Loaded only by a map that has a panorama.
import { resolveDataPath, type LightRules } from '@tidewake/schema/internal';
import {
  CanvasTexture,
  Color,
  EquirectangularReflectionMapping,
  LinearFilter,
  RepeatWrapping,
  SRGBColorSpace,
} from 'three';
import { downloads } from '../../models/download.ts';
import { PALETTE } from '../../stage/index.ts';
import { onlyMirrorEnvironment } from '../../stage/metals.ts';
import { glslColour } from '../world-material.ts';
import type { Backdrop } from './backdrop.ts';
import { decodePanorama } from './decode-panorama.ts';
import { Dome } from './dome.ts';

/** In pixels. A phone can hold the sky at this width, and metals need far less. */
const WIDTH = { sky: 4096, mirrored: 1024 };
/** From the top of the picture, as shares of its height: just above the horizon, and far below it. */
const BANDS = { haze: [0.47, 0.5], ground: [0.6, 0.9] } as const;

const PICTURE = /* glsl */ `
  #include <common>
  uniform sampler2D picture;
  uniform float sea;
  vec3 colourToward(vec3 heading) {
    vec3 colour = texture2D(picture, equirectUv(heading)).rgb;
    // The open sea has no floor, so this is what shows through its water.
    return mix(colour, ${glslColour(PALETTE.openSea)}, sea * clamp(-80.0 * heading.y, 0.0, 1.0));
  }`;

/** Downloads and decodes a panorama. Nothing of it is kept once it is disposed of. */
export async function loadPanorama(
  { file, yawDegrees, brightness }: NonNullable<LightRules['panorama']>,
  hasSea: boolean,
): Promise<Backdrop> {
  const path = resolveDataPath(file)!;
  const blob = await downloads.get(path);
  void downloads.forget(path);
  const { image, gain } = await decodePanorama(blob, brightness);
  const bitmap = await createImageBitmap(image);
  const sky = paint(bitmap, Math.min(bitmap.width, WIDTH.sky), yawDegrees);
  bitmap.close();
  if (gain !== 1) brighten(sky, gain);
  const mirrored = paint(sky.canvas, WIDTH.mirrored, 0);

  onlyMirrorEnvironment();
  const [picture, environment] = [textureOf(sky), textureOf(mirrored)];
  const dome = new Dome(PICTURE, { picture: { value: picture }, sea: { value: Number(hasSea) } });
  return {
    root: dome,
    haze: averageOf(mirrored, BANDS.haze),
    ground: hasSea ? new Color(PALETTE.openSea) : averageOf(mirrored, BANDS.ground),
    environment,
    dispose() {
      for (const part of [dome, picture, environment]) part.dispose();
    },
  };
}

/** Copies a panorama at another size, and turns it, so that the sky and its reflections need no turning of their own. */
function paint(source: CanvasImageSource, width: number, yawDegrees: number): CanvasRenderingContext2D {
  const height = Math.ceil(width / 2);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { alpha: false, willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  const left = Math.round((-yawDegrees / 360) * width) % width;
  for (const x of [left - width, left, left + width]) context.drawImage(source, x, 0, width, height);
  return context;
}

function brighten(context: CanvasRenderingContext2D, gain: number): void {
  const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const { data } = image;
  // sRGB is close to a power of 2.2, so a factor on the light is a factor on the bytes.
  const factor = gain ** (1 / 2.2);
  for (let at = 0; at < data.length; at++) if (at % 4 !== 3) data[at]! *= factor;
  context.putImageData(image, 0, 0);
}

function textureOf({ canvas }: CanvasRenderingContext2D): CanvasTexture {
  const texture = new CanvasTexture(canvas, EquirectangularReflectionMapping, RepeatWrapping);
  // Mipmaps would draw a seam where the picture's two ends meet.
  texture.setValues({ colorSpace: SRGBColorSpace, minFilter: LinearFilter, generateMipmaps: false });
  return texture;
}

function averageOf(context: CanvasRenderingContext2D, [from, to]: readonly [number, number]): Color {
  const { width, height } = context.canvas;
  const { data } = context.getImageData(0, from * height, width, (to - from) * height);
  const sum = new Color(0, 0, 0);
  const pixel = new Color();
  for (let at = 0; at < data.length; at += 4) sum.add(pixel.fromArray(data, at));
  return sum.multiplyScalar(4 / data.length / 255).convertSRGBToLinear();
}

import type { GLTF, PlatformIO } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRLightsPunctual,
} from '@gltf-transform/extensions';
import { ArtError } from './problem.ts';

/** The extensions that the client's loader understands. A file may use others, but not require them. */
const DRAWN = [
  'EXT_materials_bump',
  'EXT_mesh_gpu_instancing',
  'EXT_meshopt_compression',
  'EXT_texture_avif',
  'EXT_texture_webp',
  'KHR_draco_mesh_compression',
  'KHR_lights_punctual',
  'KHR_materials_anisotropy',
  'KHR_materials_clearcoat',
  'KHR_materials_diffuse_roughness',
  'KHR_materials_dispersion',
  'KHR_materials_emissive_strength',
  'KHR_materials_ior',
  'KHR_materials_iridescence',
  'KHR_materials_pbrSpecularGlossiness',
  'KHR_materials_sheen',
  'KHR_materials_specular',
  'KHR_materials_transmission',
  'KHR_materials_unlit',
  'KHR_materials_volume',
  'KHR_mesh_quantization',
  'KHR_meshopt_compression',
  'KHR_texture_transform',
];

/** What a `.vrm` adds, such as toon shading and swinging hair. It is a whole model without them. */
const VRM = /^VRM(C_|$)/;

const ADVICE: Record<string, string> = {
  KHR_texture_basisu: 'Export it with PNG, JPEG or WebP textures',
};

let dracoDecoder: Promise<unknown> | undefined;

/** Refuses a model that the client could not draw, and gives the JSON for `io` to read the rest from. */
export async function prepareExtensions(io: PlatformIO, json: GLTF.IGLTF): Promise<GLTF.IGLTF> {
  const unknown = json.extensionsRequired?.find((name) => !DRAWN.includes(name) && !VRM.test(name));
  if (unknown !== undefined) {
    const advice = ADVICE[unknown] ?? 'Export it without that';
    throw new ArtError(`it needs the extension ${unknown}, which the game cannot draw. ${advice}`);
  }

  io.registerExtensions([
    EXTMeshGPUInstancing,
    EXTMeshoptCompression,
    EXTTextureAVIF,
    EXTTextureWebP,
    KHRDracoMeshCompression,
    KHRLightsPunctual,
  ]);
  // The library knows meshopt by its older name only; the one decoder reads both.
  const text = JSON.stringify(json).replaceAll('"KHR_meshopt_compression"', '"EXT_meshopt_compression"');
  const readable: GLTF.IGLTF = { ...JSON.parse(text), extensionsRequired: [] };
  if (readable.extensionsUsed?.includes('EXT_meshopt_compression')) {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    io.registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
  }
  if (readable.extensionsUsed?.includes('KHR_draco_mesh_compression')) {
    dracoDecoder ??= import('draco3dgltf').then((draco) => draco.default.createDecoderModule());
    io.registerDependencies({ 'draco3d.decoder': await dracoDecoder });
  }
  return readable;
}

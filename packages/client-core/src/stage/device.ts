import type { WebGLRenderer } from 'three';
import type { ShadowQuality } from '../settings/stored-settings.ts';

/** Whether the CPU does the drawing. */
export function isSoftware(renderer: WebGLRenderer): boolean {
  const gl = renderer.getContext();
  const name = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  return /swiftshader|llvmpipe|basic render/i.test(String(gl.getParameter(name)));
}

/** Off without a GPU, low on a phone or a tablet, and otherwise high. */
export function shadowsForDevice(renderer: WebGLRenderer): ShadowQuality {
  if (isSoftware(renderer)) return 'off';
  return matchMedia('(pointer: coarse)').matches ? 'low' : 'high';
}

import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';

const SHADER_CHUNKS = /(?<=\/three\/)src\/renderers\/shaders\/ShaderChunk\.js$/;

/**
 * Bundles three.js from its sources. Its own build is two large modules, which a bundler cannot split, so the page
 * would start with the classes that only glTF loading or the level view needs.
 */
export function threeSources(): Plugin {
  return {
    name: 'three-sources',
    apply: 'build',
    config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] } }),
    load: {
      filter: { id: SHADER_CHUNKS },
      // The shaders come from the build: they have no comments there, and a patch finds the same text as under `dev`.
      async handler(id) {
        const build = pathToFileURL(id.replace(SHADER_CHUNKS, 'build/three.module.js'));
        const { ShaderChunk } = (await import(build.href)) as typeof import('three');
        return `export const ShaderChunk = ${JSON.stringify(ShaderChunk)};`;
      },
    },
  };
}

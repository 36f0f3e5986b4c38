import type { Plugin } from 'vite';

/**
 * Bundles three.js from its sources. Its own build is two large modules, which a bundler cannot split, so the page
 * would start with the classes that only glTF loading or the level view needs.
 */
export function threeSources(): Plugin {
  return {
    name: 'three-sources',
    apply: 'build',
    config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] } }),
  };
}

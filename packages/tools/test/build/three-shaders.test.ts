import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { ShaderChunk, ShaderLib } from 'three';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { threeShaders } from '../../src/build/three-shaders.ts';
import { ROOT } from '../../src/project.ts';

/** Builds and runs a page with this game code, and gives the shaders that the page then has. */
async function shadersWith(game: string, file = 'game/code.js') {
  const sources = {
    [join(ROOT, file)]: game,
    // As the renderer does, it reads them from inside the engine.
    [join(ROOT, 'packages/client-core/src/page.js')]: `
      import '${join(ROOT, file)}';
      export { ShaderChunk } from 'three/src/renderers/shaders/ShaderChunk.js';
      export { ShaderLib } from 'three/src/renderers/shaders/ShaderLib.js';`,
  };
  const [{ output }] = await build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    plugins: [
      { name: 'sources', resolveId: (id) => (id in sources ? id : null), load: (id) => sources[id] },
      threeShaders(),
    ],
    build: { write: false, minify: false, lib: { entry: Object.keys(sources)[1], formats: ['cjs'] } },
  });
  const page = {};
  runInNewContext(output[0].code, { exports: page, console });
  return page;
}

const using = (material: string) =>
  `import { ${material} } from 'three/src/materials/Materials.js'; console.assert(new ${material}());`;

it('gives a page the shaders of the materials that it uses, and of no others', async () => {
  const page = await shadersWith(using('MeshPhysicalMaterial'));
  for (const entry of ['lambert', 'basic', 'depth', 'standard', 'physical']) {
    for (const stage of ['vertexShader', 'fragmentShader']) {
      expect(page.ShaderLib[entry][stage]).toBe(ShaderLib[entry][stage]);
      for (const [, name] of String(ShaderLib[entry][stage]).matchAll(/#include <(\w+)>/g))
        expect(page.ShaderChunk[name]).toBe(ShaderChunk[name]);
    }
  }
  expect(page.ShaderLib.phong.fragmentShader).toBeUndefined();
  expect(page.ShaderChunk.lights_phong_pars_fragment).toBeUndefined();
});

it("keeps a chunk that a game's own shader includes", async () => {
  const page = await shadersWith("console.assert('#include <shadowmask_pars_fragment>');");
  expect(page.ShaderChunk.shadowmask_pars_fragment).toBe(ShaderChunk.shadowmask_pars_fragment);
  expect(page.ShaderChunk.lights_physical_fragment).toBeUndefined();
});

it("gives every chunk to game code that reads them, and keeps that code's changes", async () => {
  const page = await shadersWith(`
    import { ShaderChunk } from 'three/src/renderers/shaders/ShaderChunk.js';
    ${using('MeshToonMaterial')}
    ShaderChunk[['lights', 'toon', 'fragment'].join('_')] += '// mine';`);
  expect(page.ShaderChunk).toEqual({
    ...ShaderChunk,
    lights_toon_fragment: `${ShaderChunk.lights_toon_fragment}// mine`,
  });
});

it('builds a CommonJS library that reads a chunk', async () => {
  const library = "console.assert(require('three/src/Three.js').ShaderChunk.lights_toon_fragment);";
  const page = await shadersWith(library, 'game/library.cjs');
  expect(page.ShaderChunk.lights_toon_fragment).toBe(ShaderChunk.lights_toon_fragment);
});

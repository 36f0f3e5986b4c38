import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';

interface Shaders {
  ShaderChunk: Record<string, string>;
  ShaderLib: Record<string, { vertexShader: string; fragmentShader: string }>;
}

/** The materials that a game may do without, each with its entries in `ShaderLib`. */
const OPTIONAL_MATERIALS: Record<string, string[]> = {
  LineDashedMaterial: ['dashed'],
  MeshMatcapMaterial: ['matcap'],
  MeshNormalMaterial: ['normal'],
  MeshPhongMaterial: ['phong'],
  MeshStandardMaterial: ['standard', 'physical'],
  MeshToonMaterial: ['toon'],
  PointsMaterial: ['points'],
  ShadowMaterial: ['shadow'],
  SpriteMaterial: ['sprite'],
};

const STAGES = ['vertexShader', 'fragmentShader'] as const;
const CHUNKS_MODULE = 'three/src/renderers/shaders/ShaderChunk.js';
/** That module, or the one that adds a material's shaders to it. */
const CHUNKS_ID = /(?<=\/three\/)src\/renderers\/shaders\/ShaderChunk\.js(?:\?material=(\w+))?$/;
/** These name each chunk that they use. Other code may compute a name, or go through them all. */
const NAMES_ITS_CHUNKS = /\/(three\/src|client-core\/(src|dist))\//;

/** The shaders come from the build: they have no comments there, and a patch finds the same text as under `dev`. */
const readShaders = (id: string): Promise<Shaders> =>
  import(pathToFileURL(id.replace(CHUNKS_ID, 'build/three.module.js')).href);

const nameOfChunk = ({ ShaderChunk }: Shaders, text: string): string =>
  Object.keys(ShaderChunk).find((name) => ShaderChunk[name] === text)!;

/** The names of the chunks that these entries of `ShaderLib` are made of. */
function chunksOf(shaders: Shaders, entries: string[]): Set<string> {
  const texts = entries.flatMap((entry) => STAGES.map((stage) => shaders.ShaderLib[entry]![stage]));
  const names = new Set(texts.map((text) => nameOfChunk(shaders, text)));
  for (const name of names) {
    for (const [, included] of shaders.ShaderChunk[name]!.matchAll(/#include <(\w+)>/g)) names.add(included!);
  }
  return names;
}

/** The names of the chunks that only this material uses. */
function ownChunks(shaders: Shaders, material: string): string[] {
  const entries = OPTIONAL_MATERIALS[material]!;
  const others = Object.keys(shaders.ShaderLib).filter((entry) => !entries.includes(entry));
  const shared = chunksOf(shaders, others);
  return [...chunksOf(shaders, entries)].filter((name) => !shared.has(name));
}

const chunksAsCode = ({ ShaderChunk }: Shaders, names: string[]): string =>
  JSON.stringify(Object.fromEntries(names.map((name) => [name, ShaderChunk[name]])));

function commonModule(shaders: Shaders): string {
  const optional = Object.keys(OPTIONAL_MATERIALS).flatMap((material) => ownChunks(shaders, material));
  const common = Object.keys(shaders.ShaderChunk).filter((name) => !optional.includes(name));
  return `export const ShaderChunk = ${chunksAsCode(shaders, common)};`;
}

function materialModule(shaders: Shaders, material: string): string {
  const entries = OPTIONAL_MATERIALS[material]!.flatMap((entry) =>
    STAGES.map((stage) => {
      const chunk = nameOfChunk(shaders, shaders.ShaderLib[entry]![stage]);
      return `ShaderLib.${entry}.${stage} = ShaderChunk.${chunk};`;
    }),
  );
  return [
    "import { ShaderChunk } from './ShaderChunk.js';",
    "import { ShaderLib } from './ShaderLib.js';",
    `Object.assign(ShaderChunk, ${chunksAsCode(shaders, ownChunks(shaders, material))});`,
    ...entries,
  ].join('\n');
}

/**
 * Takes the shaders of optional materials out of three.js's renderer, and puts each in a module that adds it back.
 * That module is imported by the material's class, and by any code that may read the shader. So it is downloaded with
 * the first code that needs it, or never.
 */
export function threeShaders(): Plugin {
  return {
    name: 'three-shaders',
    apply: 'build',
    load: {
      filter: { id: CHUNKS_ID },
      async handler(id) {
        const shaders = await readShaders(id);
        const material = CHUNKS_ID.exec(id)?.[1];
        return material
          ? { code: materialModule(shaders, material), moduleSideEffects: true }
          : commonModule(shaders);
      },
    },
    transform: {
      // By then every module is JavaScript, even one from a shader's own file.
      order: 'post',
      filter: {
        // CommonJS cannot take an import. Its `require('three')` keeps every material, and so every shader.
        id: { exclude: [/\/three\/src\/renderers\/shaders\//, /\.cjs$/] },
        code: /ShaderChunk|ShaderLib|#include|class \w+Material extends/,
      },
      async handler(code, id) {
        const chunksModule = await this.resolve(CHUNKS_MODULE, id);
        if (!chunksModule) return null;
        const shaders = await readShaders(chunksModule.id);
        const mayReadAny = !NAMES_ITS_CHUNKS.test(id) && /\bShader(Chunk|Lib)\b/.test(code);
        const needed = Object.keys(OPTIONAL_MATERIALS).filter(
          (material) =>
            mayReadAny ||
            id.endsWith(`/three/src/materials/${material}.js`) ||
            ownChunks(shaders, material).some((name) => code.includes(name)),
        );
        const imports = needed.map((material) => `import '${CHUNKS_MODULE}?material=${material}';`);
        return { code: [code, ...imports].join('\n'), map: null };
      },
    },
  };
}

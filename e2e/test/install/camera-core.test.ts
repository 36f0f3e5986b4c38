import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { ROOT } from '../../src/index.ts';
import { createSandbox } from './sandbox.ts';

const { repository, folder, run } = createSandbox();
const game = folder('another game');
const installed = join(game, 'node_modules/@tidewake/camera-core');

beforeAll(() => {
  // The copy has never been built, as in a fresh clone. It borrows only the compiler and zod's types.
  symlinkSync(join(ROOT, 'node_modules'), join(repository, 'node_modules'), 'junction');
  run(repository, 'npm', 'pack', '-w', 'packages/camera-core', '--pack-destination', game);
  writeFileSync(join(game, 'package.json'), '{ "type": "module" }');
  run(game, 'npm', 'install', `./${readdirSync(game).find((file) => file.endsWith('.tgz'))}`);
});

it('brings zod and nothing else, with its licence', () => {
  const packages = readdirSync(join(game, 'node_modules')).filter((name) => !name.startsWith('.'));
  expect(packages).toEqual(['@tidewake', 'zod']);
  expect(readdirSync(installed)).toContain('LICENSE');
});

it('runs in plain Node', () => {
  const script = `
    import { CameraRig, parseCameraConfig } from '@tidewake/camera-core';
    const { config } = parseCameraConfig({ mode: 'chase', chase: { distance: 5, pitch: 0 } });
    const rig = new CameraRig({ config, viewport: { width: 1920, height: 1080 } });
    const zero = { x: 0, y: 0, z: 0 };
    rig.update({ position: { x: 10, y: 30, z: -20 }, velocity: zero, aim: zero, yaw: 0, grounded: true }, 1 / 60);
    console.log(JSON.stringify(rig.view.eye));`;
  writeFileSync(join(game, 'main.js'), script);
  expect(JSON.parse(run(game, process.execPath, 'main.js'))).toEqual({ x: 5, y: 31.5, z: -20 });
});

it("type-checks both of the README's examples against its built types", () => {
  const readme = readFileSync(join(installed, 'README.md'), 'utf8');
  const examples = [...readme.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code!);
  expect(examples).toHaveLength(2);
  examples.forEach((code, index) => writeFileSync(join(game, `example-${index}.ts`), code));
  // Were the types missing, or all `any`, the line below would be an error itself.
  const misuse = `import { pixelsPerUnit } from '@tidewake/camera-core';\n// @ts-expect-error\npixelsPerUnit(1080);`;
  writeFileSync(join(game, 'misuse.ts'), misuse);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'nodenext',
    types: [],
    paths: { three: [join(ROOT, 'node_modules/@types/three/index.d.ts')] },
  };
  writeFileSync(join(game, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  expect(run(game, process.execPath, join(ROOT, 'node_modules/typescript/bin/tsc'))).toBe('');
});

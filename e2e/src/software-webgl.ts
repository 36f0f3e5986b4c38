import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@tidewake/tools/internal/servers';

/** As Debian and Ubuntu lay them out. `.ci/run` installs them. */
const MESA_FILES = ['libEGL.so.1', 'libEGL_mesa.so.0', 'libGLESv2.so.2', 'dri/swrast_dri.so'];

const hasMesa = (): boolean =>
  process.platform === 'linux' &&
  readdirSync('/usr/lib').some((folder) =>
    MESA_FILES.every((file) => existsSync(join('/usr/lib', folder, file))),
  );

/**
 * How Chromium draws WebGL with the CPU. Mesa keeps compiled shaders on disk, and draws faster too.
 * Chromium's own SwiftShader is there on every system, but compiles them anew for each page.
 */
export function softwareWebGl(): { flags: string[]; env?: NodeJS.ProcessEnv } {
  if (!hasMesa()) return { flags: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'] };
  return {
    flags: ['--use-angle=gl-egl', '--enable-gpu', '--ignore-gpu-blocklist'],
    env: {
      EGL_PLATFORM: 'surfaceless',
      LIBGL_ALWAYS_SOFTWARE: '1',
      MESA_SHADER_CACHE_DIR: join(ROOT, 'node_modules/.mesa-cache'),
    },
  };
}

import { writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { findProgram, Program, scratchFolder, until } from '../../src/index.ts';

function accepts(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => {
      socket.destroy();
      resolve(true);
    });
    socket.on('error', () => resolve(false));
  });
}

/** Runs nginx on a site's config, with each key of `changes` replaced. It must then listen on `port`. */
export async function startNginx(
  site: string,
  changes: Record<string, string>,
  port: number,
): Promise<Program> {
  const nginx = findProgram(['nginx'], ['/usr/sbin']);
  if (!nginx) throw new Error('Found no nginx on the PATH.');

  let config = site;
  for (const [from, to] of Object.entries(changes)) {
    if (!config.includes(from)) throw new Error(`The nginx config no longer has "${from}".`);
    config = config.replaceAll(from, to);
  }
  const folder = scratchFolder();
  const temporaries = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  await writeFile(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
     http { access_log off; ${temporaries.join(' ')}\n${config} }`,
  );

  const program = new Program(nginx, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  await until(async () => {
    if (!program.running) throw new Error(`nginx did not start:\n${program.output}`);
    return accepts(port);
  });
  return program;
}

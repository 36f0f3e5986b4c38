import { CLIPS, SOCKETS } from '@tidewake/schema/internal';
import type { ServerOptions } from './cli/index.ts';
import { describeLanguage, listTextsOfGame, loadData, reportLanguages } from './data/index.ts';
import { prepareNavigation } from './navigation/prepare.ts';
import type { Project } from './parts/project.ts';

/** `tidewake check`: what the server would make of the data, as text or as JSON. Throws as a start would. */
export async function checkData(project: Project, options: ServerOptions, asJson: boolean): Promise<string> {
  const loaded = await loadData({ ...options, project });
  const { bodies, maps: built } = loaded;
  const warnings = [...loaded.warnings];
  await prepareNavigation(loaded, project.parts, { warn: (warning) => warnings.push(warning) }).ready;
  const maps = built.map(({ id, solids, markers, home: { x, y, z } }) => ({
    id,
    solidTriangles: solids.count,
    markers: markers.length,
    home: [x, y, z].map((value) => Number(value.toFixed(2))),
  }));
  const game = await listTextsOfGame(project.textList, loaded.data);
  const texts = game ? reportLanguages(loaded.texts, game) : {};
  if (!game && loaded.texts.entries.size > 1)
    warnings.push('what each language lacks is known only after: npm run build');
  if (asJson)
    return JSON.stringify(
      { bodies, maps: Object.fromEntries(maps.map(({ id, ...rest }) => [id, rest])), texts, warnings },
      null,
      2,
    );

  const row = (name: string, value: string) => `  ${name.padEnd(10)} ${value}`;
  return [
    ...Object.entries(bodies).flatMap(([id, { file, clips, sockets, hidden }]) => [
      `Body "${id}", from ${file}`,
      ...CLIPS.map((clip) => row(clip, clips[clip] ?? '(none)')),
      ...SOCKETS.map((socket) => row(socket, sockets[socket] ?? '(none)')),
      ...(hidden.length > 0 ? [row('hidden', hidden.join(', '))] : []),
    ]),
    ...maps.map(
      ({ id, solidTriangles, markers, home }) =>
        `Map "${id}": ${solidTriangles} solid triangles, ${markers} markers, home at ${home.join(', ')}`,
    ),
    ...Object.entries(texts).flatMap(describeLanguage),
    ...warnings.map((warning) => `Warning: ${warning}`),
    'The data can be served.',
  ].join('\n');
}

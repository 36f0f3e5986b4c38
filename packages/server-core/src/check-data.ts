import { TICK_HZ } from '@tidewake/schema';
import { CLIPS, SOCKETS, decodeMap, type BakedMover } from '@tidewake/schema/internal';
import { travelOf } from '@tidewake/sim/internal';
import type { ServerOptions } from './cli/index.ts';
import { describeLanguage, listTextsOfGame, loadData, looseSwitches, reportLanguages } from './data/index.ts';
import { prepareNavigation } from './navigation/prepare.ts';
import type { Project } from './parts/project.ts';

/** `tidewake check`: what the server would make of the data, as text or as JSON. Throws as a start would. */
export async function checkData(project: Project, options: ServerOptions, asJson: boolean): Promise<string> {
  const loaded = await loadData({ ...options, project });
  const { bodies, maps: built } = loaded;
  const baked = loaded.mapFiles.map(decodeMap);
  const warnings = [...new Set([...loaded.warnings, ...looseSwitches(baked).lines])];
  await prepareNavigation(loaded, project.parts, { warn: (warning) => warnings.push(warning) }).ready;
  const maps = built.map(({ id, solids, markers, home: { x, y, z } }, index) => ({
    id,
    solidTriangles: solids.count,
    markers: markers.length,
    home: [x, y, z].map((value) => Number(value.toFixed(2))),
    movers: baked[index]!.movers.map((mover, _, all) => reportMover(mover, all)),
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
    ...maps.flatMap(({ id, solidTriangles, markers, home, movers }) => [
      `Map "${id}": ${solidTriangles} solid triangles, ${markers} markers, home at ${home.join(', ')}`,
      ...movers.map(describeMover),
    ]),
    ...Object.entries(texts).flatMap(describeLanguage),
    ...warnings.map((warning) => `Warning: ${warning}`),
    'The data can be served.',
  ].join('\n');
}

function reportMover(mover: BakedMover, all: readonly BakedMover[]) {
  return {
    name: mover.name,
    parent: all[mover.parent ?? -1]?.name,
    switch: mover.switch,
    seconds: Number((mover.durationTicks / TICK_HZ).toFixed(2)),
    jumps: mover.jumps.length,
    solidTriangles: mover.solids.corners.length / 3,
    unitsPerSecond: Number(travelOf(mover, all).unitsPerSecond.toFixed(1)),
  };
}

function describeMover(mover: ReturnType<typeof reportMover>): string {
  const { name, parent, seconds, jumps, solidTriangles, unitsPerSecond } = mover;
  const facts = [
    mover.switch === undefined
      ? `loops in ${seconds} s`
      : `takes ${seconds} s, by the switch "${mover.switch}"`,
    solidTriangles > 0 ? `${solidTriangles} solid triangles, up to ${unitsPerSecond} u/s` : 'not solid',
    jumps > 0 && `jumps ${jumps === 1 ? 'once' : `${jumps} times`}`,
    parent !== undefined && `carried by "${parent}"`,
  ];
  return `  Mover "${name}": ${facts.filter(Boolean).join(', ')}`;
}

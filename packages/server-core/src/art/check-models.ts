import { FIRST_MAP, mapIds, type BodyModel, type World } from '@tidewake/schema';
import { CLIPS, rulesOfMap, type ItemsFile, type ModelUse } from '@tidewake/schema/internal';
import { StartupError } from '../startup-error.ts';
import { checkBody, checkClipFile, socketOf, type BodyChoices, type BodyUse } from './check-body.ts';
import type { ModelContents } from './inspect-model.ts';
import type { ModelFolders } from './model-folders.ts';
import { ArtError } from './problem.ts';

export interface CheckedModels {
  /** Every model, buffer and texture that a client may fetch, spelled as on disk, with the folder that it is in. */
  files: Map<string, string>;
  /** By id. */
  bodies: Record<string, BodyChoices>;
  warnings: string[];
}

/** Words to follow the name of something that a map has. */
export const whereIsMap = (id: string): string =>
  `${id === FIRST_MAP ? '' : ` of the map "${id}"`} in world.json`;

/** Checks every model that the data names. Throws one StartupError, with a line for each that is unusable. */
export async function checkModels({
  folders,
  items,
  world,
  uses = [],
}: {
  folders: ModelFolders;
  items: ItemsFile;
  world: World;
  /** Those that features name. */
  uses?: readonly ModelUse[];
}): Promise<CheckedModels> {
  const checked: CheckedModels = { files: new Map(), bodies: {}, warnings: [] };
  const problems: string[] = [];
  const opened = new Map<string, ModelContents | undefined>();

  /** @param user where the data names the file */
  async function attempt<Result>(
    file: string,
    user: string,
    work: () => Result | Promise<Result>,
  ): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof ArtError)) throw error;
      problems.push(`The model ${file} (${user}) cannot be used: ${error.message}.`);
      return undefined;
    }
  }

  /** A file that cannot be read is reported once, however many use it. */
  async function open(file: string, user: string, needsMesh = true): Promise<ModelContents | undefined> {
    const key = `${needsMesh} ${file}`;
    if (opened.has(key)) return opened.get(key);
    // A game with no models never loads the glTF library.
    const { inspectModel } = await import('./inspect-model.ts');
    const folder = await folders.folderOf(file);
    const contents = await attempt(file, user, () => inspectModel(folder, file, { needsMesh }));
    for (const found of contents?.files ?? []) checked.files.set(found, folder);
    for (const warning of needsMesh ? (contents?.warnings ?? []) : [])
      checked.warnings.push(`${file} (${user}) ${warning}`);
    opened.set(key, contents);
    return contents;
  }

  for (const { id, model } of items.items) if (model) await open(model.file, `item "${id}" in items.json`);

  async function openBody(body: BodyModel, user: string, used: BodyUse): Promise<void> {
    const contents = await open(body.file, user);
    const clipLists = [contents?.clipNames];
    for (const file of body.animations) {
      const clips = await open(file, `animations of ${user}`, false);
      clipLists.push(
        contents &&
          clips &&
          (await attempt(file, `animations of ${user}`, () => checkClipFile(file, clips, contents))),
      );
    }
    if (!contents || !clipLists.every((list) => list !== undefined)) return;
    const result = await attempt(body.file, user, () =>
      checkBody(body, { ...contents, clipNames: clipLists.flat() }, used),
    );
    if (result) checked.bodies[body.id] = result.choices;
    for (const warning of result?.warnings ?? []) checked.warnings.push(`${body.file} (${user}) ${warning}`);
  }

  const asHero = {
    clips: CLIPS,
    sockets: new Set(items.items.flatMap((item) => (item.slots.length > 0 && socketOf(item)) || [])),
    wearsGear: true,
  };
  const asOther: BodyUse = {
    clips: CLIPS.filter((clip) => clip !== 'jump' && clip !== 'dash'),
    sockets: new Set(),
    wearsGear: false,
  };
  for (const body of items.bodies ?? []) await openBody(body, `body "${body.id}" in items.json`, asHero);
  for (const use of uses)
    await ('body' in use ? openBody(use.body, use.user, asOther) : open(use.file, use.user));

  for (const id of mapIds(world)) {
    const { level, props } = rulesOfMap(world, id);
    const where = whereIsMap(id);
    if (level) await open(level.file, `the level${where}`);
    for (const [index, { file }] of props.entries()) await open(file, `prop ${index + 1}${where}`);
  }

  if (problems.length > 0) throw new StartupError(problems.join('\n'));
  return checked;
}

import { extname } from 'node:path';
import { mapIds, type World } from '@tidewake/schema';
import { findAudio, rulesOfMap, type Feature } from '@tidewake/schema/internal';
import { StartupError } from '../startup-error.ts';
import { readAudioFormat } from './audio-header.ts';
import { whereIsMap, type CheckedModels } from './check-models.ts';
import type { ModelFolders } from './model-folders.ts';
import { ArtError, listFound } from './problem.ts';
import { readInside } from './read-inside.ts';

/** Every player downloads each sound, and holds it decoded. Music streams, so it has the limit of any file. */
const MOST_SOUND_MB = 10;

type NamedSounds = Pick<Feature, 'name' | 'sounds'>;

/** Checks the sounds and music of `world.json`. Throws one StartupError, with a line for each that is unusable. */
export async function checkAudio(
  folders: ModelFolders,
  world: World,
  features: readonly NamedSounds[],
): Promise<Pick<CheckedModels, 'files' | 'warnings'>> {
  const files = new Map<string, string>();
  const { problems, warnings } = checkNames(world, features);
  for (const section of ['sounds', 'music'] as const) {
    for (const name of Object.keys(world.audio[section])) {
      const path = findAudio(world.audio[section], name)?.file;
      if (path === undefined) continue;
      const subject = `${path} ("${name}" of audio.${section} in world.json)`;
      const folder = await folders.folderOf(path);
      try {
        const { file, bytes } = await readInside(folder, path);
        const advice = adviceFor(file, bytes);
        if (section === 'sounds') refuseLongSound(bytes);
        files.set(file, folder);
        if (advice) warnings.push(`${subject} ${advice}`);
      } catch (error) {
        if (!(error instanceof ArtError)) throw error;
        problems.push(`The audio file ${subject} cannot be used: ${error.message}.`);
      }
    }
  }
  if (problems.length > 0) throw new StartupError(problems.join('\n'));
  return { files, warnings };
}

function refuseLongSound(bytes: Uint8Array): void {
  const size = Math.ceil(bytes.length / 2 ** 20);
  if (size > MOST_SOUND_MB)
    throw new ArtError(
      `it is ${size} MB, and the limit for a sound is ${MOST_SOUND_MB} MB. Shorten it, or list it under "music"`,
    );
}

function adviceFor(file: string, bytes: Uint8Array): string | undefined {
  const { name, extensions, playsEverywhere } = readAudioFormat(bytes);
  if (!playsEverywhere) return `is ${name}, which some browsers cannot play. Export it as MP3`;
  return extensions.includes(extname(file).slice(1).toLowerCase())
    ? undefined
    : `is ${name}, and is served as another type. End its name with .${extensions[0]}`;
}

function checkNames(
  world: World,
  features: readonly NamedSounds[],
): Record<'problems' | 'warnings', string[]> {
  const [problems, warnings]: [string[], string[]] = [[], []];
  const replaceable = features.flatMap(({ name, sounds }) => sounds.map((sound) => `${name}.${sound}`));
  for (const name of Object.keys(world.audio.sounds).filter((each) => !replaceable.includes(each))) {
    const subject = `"${name}" of audio.sounds in world.json`;
    const meant = replaceable.find((each) => each.endsWith(`.${name}`));
    if (name.includes('.') || world.audio.sounds[name] === null)
      problems.push(`${subject} is no sound of this game. ${listFound('built-in sounds', replaceable)}.`);
    else if (meant) warnings.push(`${subject} does not replace "${meant}". For that, write the whole name`);
  }
  for (const id of mapIds(world)) {
    const { music } = rulesOfMap(world, id);
    if (typeof music === 'string' && findAudio(world.audio.music, music) === undefined)
      problems.push(
        `The music "${music}"${whereIsMap(id)} is not a name in audio.music. ${listFound('names', Object.keys(world.audio.music))}.`,
      );
  }
  return { problems, warnings };
}

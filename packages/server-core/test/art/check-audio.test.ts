import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { worldFile } from '@tidewake/schema/internal';
import { expect, it, onTestFinished } from 'vitest';
import { ModelFolders, checkAudio } from '../../src/art/index.ts';
import { wav } from './wav.ts';

const FEATURES = [{ name: 'combat', sounds: ['swing', 'hurt'] }];
const bytes = (text: string) => Buffer.from(text, 'latin1');
/** A tag of 128 + 2 bytes, padding, and a frame's header. */
const MP3 = Buffer.concat([
  bytes('ID3\x04\0\0\0\0\x01\x02'),
  Buffer.alloc(130, 7),
  bytes('\0\0\xff\xfb\x90\0'),
]);

function folderWith(files: Record<string, string | Buffer>): string {
  const folder = mkdtempSync(join(tmpdir(), 'tidewake-audio-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

const check = (folder: string, audio: object, island = {}, builtIn?: string) =>
  checkAudio(new ModelFolders(folder, builtIn), worldFile.parse({ audio, island }), FEATURES);

it('serves each file from the folder that has it, as it is spelled there', async () => {
  const [own, builtIn] = [folderWith({ 'Swing.WAV': wav() }), folderWith({ 'calm.mp3': MP3 })];
  const sounds = { 'combat.swing': { file: '.\\swing.wav', volume: 0.5 }, 'combat.hurt': null };
  expect(await check(own, { sounds, music: { calm: 'calm.mp3' } }, { music: 'calm' }, builtIn)).toEqual({
    files: new Map([
      ['Swing.WAV', own],
      ['calm.mp3', builtIn],
    ]),
    warnings: [],
  });
});

it('names every file that cannot be used', async () => {
  const long = Buffer.concat([wav(), Buffer.alloc(10 * 2 ** 20)]);
  const files = { 'empty.wav': '', 'page.mp3': '<html>', 'mute.wav': wav({ seconds: 0 }), 'long.wav': long };
  const folder = folderWith(files);
  symlinkSync(join(folderWith({ 'a.wav': wav() }), 'a.wav'), join(folder, 'link.wav'));
  const sounds = Object.fromEntries(
    [...Object.keys(files), 'link.wav', 'gone.wav'].map((file, at) => [at, file]),
  );
  const error = await check(folder, { sounds, music: { long: 'long.wav' } }).then(() => '', String);
  expect(error.split('\n')).toEqual(
    [
      /empty.wav \("0" of audio.sounds in world.json\).*is empty/,
      /page.mp3.*is not MP3/,
      /mute.wav.*no samples/,
      /long.wav.*11 MB.*10 MB/,
      /link.wav.*outside the data folder/,
      /gone.wav.*is missing/,
    ].map((line) => expect.stringMatching(line)),
  );
});

it.each([
  ['../a.wav', 'leaves the data folder'],
  ['a.mid', 'is not an .mp3'],
])('refuses the path %s', (file, message) => {
  expect(worldFile.safeParse({ audio: { sounds: { a: file } } }).error?.message).toContain(message);
});

it.each([
  ['a.ogg', 'is Ogg, which some browsers', bytes('OggS\0')],
  ['a.wav', 'is compressed WAV, which some browsers', wav({ code: 2 })],
  ['a.wav', 'End its name with .mp3', MP3],
])('warns that %s %s', async (file, warning, content) => {
  const { warnings } = await check(folderWith({ [file]: content }), { music: { a: file } });
  expect(warnings).toEqual([expect.stringContaining(warning)]);
});

it('names a misspelt sound or music, and lists the right ones', async () => {
  const folder = folderWith({ 'a.wav': wav() });
  await expect(check(folder, { sounds: { 'combat.swign': 'a.wav' } })).rejects.toThrow(
    /swign.*"combat.swing"/,
  );
  await expect(check(folder, { sounds: { swing: null } })).rejects.toThrow(/"swing".*"combat.swing"/);
  await expect(check(folder, { music: { calm: 'a.wav' } }, { music: 'clam' })).rejects.toThrow(
    /"clam".*"calm"/,
  );
  const { warnings } = await check(folder, { sounds: { swing: 'a.wav' } });
  expect(warnings).toEqual([expect.stringContaining('does not replace "combat.swing"')]);
});

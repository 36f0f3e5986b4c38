import { worldFile } from '@tidewake/schema/internal';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { ModelFolders, checkPanoramas } from '../../src/art/index.ts';
import { folderWith } from '../data/folder.ts';

const png = (width: number, height: number) => PNG.sync.write(new PNG({ width, height }));
const words = (...values: number[]) => Buffer.from(Int32Array.from(values).buffer);

/** 8 by 4 pixels, with one run to each channel of a row. */
const HDR = Buffer.from(
  `#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 4 +X 8\n${`\x02\x02\0\x08${'\x88\x80'.repeat(4)}`.repeat(4)}`,
  'latin1',
);

/** 2 by 1 pixels of one channel. */
function exr(channel = 'Y'): Buffer {
  const attribute = (name: string, value: Buffer) => [
    Buffer.from(`${name}\0type\0`),
    words(value.length),
    value,
  ];
  const header = Buffer.concat([
    words(0x01312f76, 2),
    ...attribute('channels', Buffer.concat([Buffer.from(`${channel}\0`), words(1, 0, 1, 1), Buffer.of(0)])),
    ...attribute('compression', Buffer.of(0)),
    ...attribute('dataWindow', words(0, 0, 1, 0)),
    Buffer.of(0),
  ]);
  return Buffer.concat([header, words(header.length + 8, 0), words(0, 4, 0)]);
}

/** The markers of a progressive JPEG of 8 by 4 pixels. */
const JPEG = Buffer.from(
  [
    'ffd8',
    'ffe1 000a ffd8 ffda 0002 ffd9', // A thumbnail, with an end of its own.
    'ffc2 000b 08 0004 0008 01 011100',
    'ffda 0008 01 0100 000000 12 ff00 34 ffd0 56', // A scan, with an escaped byte and a restart.
    'ffda 0008 01 0100 013f00 78 ff', // A scan, and a byte of padding.
    'ffd9',
  ]
    .join('')
    .replaceAll(' ', ''),
  'hex',
);

function check(content: string | Uint8Array, file = 'sky.img') {
  const world = worldFile.parse({ maps: { yard: { light: { panorama: { file } } } } });
  return checkPanoramas(new ModelFolders(folderWith({ 'Sky.img': content })), world);
}

it.each([
  ['PNG', png(8, 4)],
  ['Radiance', HDR],
  ['OpenEXR', exr()],
])('serves a %s panorama as it is spelled on disk, and refuses it cut off', async (_format, bytes) => {
  const { files, warnings } = await check(bytes);
  expect([[...files.keys()], warnings]).toEqual([['Sky.img'], []]);
  for (const lost of [1, 9]) await expect(check(bytes.subarray(0, -4 - lost))).rejects.toThrow('cut off');
});

it("serves a JPEG with data after its end, as a phone's motion photo has", async () => {
  const { files } = await check(Buffer.concat([JPEG, Buffer.from('00ffd900ffda00', 'hex')]));
  expect([...files.keys()]).toEqual(['Sky.img']);
});

it('refuses a JPEG wherever it is cut off', async () => {
  for (let length = 3; length < JPEG.length; length++)
    await expect(check(JPEG.subarray(0, length))).rejects.toThrow('cut off');
});

it.each([
  ['is not a JPEG, PNG', '<html>Not found</html>'],
  ['is 16386 by 1 pixels, and the limit is 16384', png(16_386, 1)],
  ['is a kind of OpenEXR file that is not drawn', exr('ViewLayer.Combined.G')],
  ['is not in RGB', '#?RADIANCE\nFORMAT=32-bit_rle_xyze\n\n-Y 4 +X 8\n'],
])('names the map and the file of one that %s', async (cause, content) => {
  await expect(check(content)).rejects.toThrow(
    `The panorama sky.img (the sky of the map "yard" in world.json) cannot be used: it ${cause}`,
  );
});

it('lists the files that there are for one that is missing', async () => {
  await expect(check(HDR, 'ski.img')).rejects.toThrow(/is missing.*Sky\.img/);
});

it('warns of a picture that is not the shape of a panorama', async () => {
  expect((await check(png(4, 3))).warnings).toEqual([expect.stringContaining('will look stretched')]);
});

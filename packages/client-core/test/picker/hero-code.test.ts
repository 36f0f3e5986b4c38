import { DEFAULT_BODY } from '@tidewake/schema/internal';
import { writeHeroCode } from '@tidewake/schema/internal/hero-code';
import { describe, expect, it } from 'vitest';
import { readHeroCodes } from '../../src/picker/hero-code.ts';
import { readHeroFile } from '../../src/picker/hero-file.ts';

const hero = { name: 'Åsa {海} 🦀', key: 'a-key-of-sixteen-or-more', body: DEFAULT_BODY };
const code = writeHeroCode(hero);
const wrapped = (lineBreak: string) => code.match(/.{1,60}/g)!.join(lineBreak);

describe('a hero code', () => {
  it('carries the name in any script, the key and the body', () => {
    expect(readHeroCodes(code)).toEqual([hero]);
  });

  it('is read as version 0.1.0 wrote it', () => {
    const kept =
      'tidewake-eyJuYW1lIjoiWm_DqyDmtbciLCJrZXkiOiJKeDN2LVFtOV9rVDJ3THA4UnpZYzVOYkgwYVVlRDdzRyIsImJvZHkiOnsiYmFzZSI6ImZpbmZvbGstYnJvYWQiLCJza2luIjoiIzZmYjdhOCIsImhhaXIiOiIjMmIyMTE4IiwiZXllcyI6IiMzYTZlYTUifX0';
    const body = { base: 'finfolk-broad', skin: '#6fb7a8', hair: '#2b2118', eyes: '#3a6ea5' };
    expect(readHeroCodes(kept)).toEqual([{ name: 'Zoë 海', key: 'Jx3v-Qm9_kT2wLp8RzYc5NbH0aUeD7sG', body }]);
  });

  it.each([
    ['in quotes, over several lines', ` “${wrapped('\r\n')}”\n`],
    ['in a quoted reply', `> ${wrapped('\n> ')}\n> Sent from my phone`],
    ['with invisible breaks', wrapped('\u200b\u00ad')],
    ['after a link that starts like one', `https://tidewake-isle.example tidewake-code ${code}`],
    ['after a copy that was cut short', `${code.slice(0, 50)} sorry, again: ${code}`],
    ['with the capital that a phone gives it', `T${code.slice(1)}`],
    ['twice', `${code} ${code}`],
  ])('is read %s', (_, text) => {
    expect(readHeroCodes(text)).toEqual([hero]);
  });

  it('is read with words after it, whatever its length and theirs', () => {
    for (const name of ['A', 'Al', 'Ali']) {
      for (const words of ['x', 'ok', 'bye', 'have fun', 'is my hero, see you at 8']) {
        expect(readHeroCodes(`${writeHeroCode({ ...hero, name })} ${words}`)).toEqual([{ ...hero, name }]);
      }
    }
  });

  it('is refused when cut short anywhere', () => {
    for (let length = 0; length < code.length; length++) {
      expect(readHeroCodes(code.slice(0, length))).toEqual([]);
    }
  });

  it('does not hide the code of another hero that follows it', () => {
    const other = { ...hero, name: 'Bo', key: 'another-key-of-sixteen' };
    expect(readHeroCodes(`${code}\n${writeHeroCode(other)}`)).toEqual([hero, other]);
  });
});

describe('a file with a hero code', () => {
  const note = `\ufeffMy hero\r\n${wrapped('\r\n')}\r\nKeep it safe\r\n`;

  it.each([
    ['UTF-8 with a byte order mark', Buffer.from(note)],
    ['UTF-16, little-endian', Buffer.from(note, 'utf16le')],
    ['UTF-16, big-endian', Buffer.from(note, 'utf16le').swap16()],
    ['rich text', Buffer.from(`{\\rtf1\\ansi\\f0\\fs24 My hero\\\n${wrapped('\\\n')}\\par}`)],
    ['a mail', Buffer.from(`Content-Transfer-Encoding: quoted-printable\r\n\r\n${wrapped('=\r\n')}`)],
  ])('opens when saved as %s', async (_, bytes) => {
    expect(readHeroCodes(await readHeroFile(new Blob([bytes])))).toEqual([hero]);
  });
});

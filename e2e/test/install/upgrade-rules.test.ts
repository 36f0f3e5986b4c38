// What an upgrade does to each file, on small made-up versions. `upgrades.ts` runs the whole command.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readFiles, replaceFile, writeFiles } from '../../../scripts/new/files.ts';
import { applyChanges, readJournal, restoreFiles, rollBack } from '../../../scripts/new/journal.ts';
import { planUpgrade, stillMarked } from '../../../scripts/new/plan-upgrade.ts';
import { readPristine } from '../../../scripts/new/pristine.ts';
import { FIRST_RELEASE } from '../../../scripts/new/template.ts';
import { ROOT } from '../../../scripts/run.js';

type Texts = Record<string, string>;

const asFiles = (texts: Texts) =>
  new Map(
    Object.entries({ 'package.json': '{}', ...texts }).map(([path, text]) => [path, Buffer.from(text)]),
  );

const textsIn = (project: string): Texts =>
  Object.fromEntries(
    [...readFiles(project, ['.'])]
      .filter(([path]) => !/^(\.tidewake|vendor\/pristine|package\.json)/.test(path))
      .map(([path, content]) => [path, content.toString()]),
  );

async function upgrade(base: Texts, mine: Texts, next: Texts, entries: Texts = {}) {
  const project = mkdtempSync(join(tmpdir(), 'tidewake-upgrade-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  writeFiles(project, asFiles(mine));
  const [from, to] = [base, next].map((texts) => ({
    version: '1',
    files: asFiles(texts),
    libraries: { kysely: '^1' },
  }));
  const plan = await planUpgrade(project, from!, to!, { entries, tarballs: new Map() });
  applyChanges(project, plan.changes);
  const manifest = readFiles(project, ['package.json']).get('package.json')!.toString();
  return { project, ...plan, files: textsIn(project), manifest, to: to! };
}

const code = (first: string, last: string) =>
  `const first = '${first}';\n${[1, 2, 3, 4].map((n) => `const middle${n} = 'the same';\n`).join('')}const last = '${last}';\n`;
const [OLD, MINE, THEIRS, BOTH] = [
  code('a', 'z'),
  code('mine', 'z'),
  code('a', 'theirs'),
  code('mine', 'theirs'),
];

describe('a file', () => {
  it('is replaced, added or removed if the user has not changed it, and merged if they have', async () => {
    const base = { 'same.ts': OLD, 'edited.ts': OLD, 'gone/old.txt': 'old' };
    const next = { 'same.ts': THEIRS, 'edited.ts': THEIRS, 'new.txt': 'new' };
    const { files, conflicts, project, to } = await upgrade(
      base,
      { ...base, 'edited.ts': MINE, 'own.txt': 'own' },
      next,
    );
    expect(files).toEqual({ ...next, 'edited.ts': BOTH, 'own.txt': 'own' });
    expect(conflicts).toEqual([]);
    expect(existsSync(join(project, 'gone'))).toBe(false);
    expect(readPristine(project, '')).toMatchObject(to);
  });

  it.each([
    ['changed', { 'a.ts': OLD }],
    ['added', {}],
  ])('keeps both sides, marked and listed, where both %s it', async (_, base) => {
    const { files, conflicts, project, to } = await upgrade(
      base,
      { 'a.ts': MINE },
      { 'a.ts': code('theirs', 'z') },
    );
    expect(files['a.ts']).toMatch(/^<{7} your game\n.*'mine'[^]*={7}\n.*'theirs'[^]*>{7} Tidewake\n/);
    expect(conflicts).toEqual([expect.stringMatching(/^a\.ts: /)]);
    expect(stillMarked(project, to)).toEqual(['a.ts']);
  });

  it('takes its edit along when Tidewake moves it', async () => {
    const { files, conflicts } = await upgrade({ 'a.ts': OLD }, { 'a.ts': MINE }, { 'é/b c.ts': THEIRS });
    expect([files, conflicts]).toEqual([{ 'é/b c.ts': BOTH }, []]);
  });

  it("is not moved over one of the user's", async () => {
    const { files, conflicts } = await upgrade(
      { 'a.ts': OLD },
      { 'a.ts': MINE, 'b.ts': 'own\n' },
      { 'b.ts': THEIRS },
    );
    expect(files).toEqual({ 'a.ts': MINE, 'b.ts': expect.stringContaining('own\n=======') });
    expect(conflicts).toHaveLength(2);
  });

  it('is kept and listed if the user changed it and Tidewake removed it', async () => {
    const { files, conflicts } = await upgrade({ 'a.ts': OLD }, { 'a.ts': MINE }, {});
    expect([files, conflicts]).toEqual([{ 'a.ts': MINE }, [expect.stringMatching(/^a\.ts: .*removed/)]]);
  });

  it('stays deleted, also when it moves, and so does a folder of tests', async () => {
    const base = { 'a.ts': OLD, 'x/test/old.txt': 'old' };
    const { files, notes } = await upgrade(
      base,
      {},
      { 'b.ts': THEIRS, 'x/test/old.txt': 'old', 'x/test/new.txt': 'new' },
    );
    expect([files, notes]).toEqual([{}, [expect.stringMatching(/^b\.ts .*stays deleted/)]]);
  });

  it("gets Tidewake's version beside it if it is binary and both changed it", async () => {
    const { files, conflicts } = await upgrade(
      { 'a.glb': '\0old' },
      { 'a.glb': '\0mine' },
      { 'a.glb': '\0new' },
    );
    expect(files).toEqual({ 'a.glb': '\0mine', 'a.glb.tidewake': '\0new' });
    expect(conflicts).toHaveLength(1);
  });

  it.each([
    ['CRLF line ends', {}, (text: string) => text.replaceAll('\n', '\r\n')],
    ['a byte order mark', {}, (text: string) => `\uFEFF${text}`],
    ["Prettier's default style", {}, (text: string) => text.replaceAll("'", '"')],
    [
      'a style of its own',
      { '.prettierrc': '{"semi":false,"singleQuote":true}' },
      (text: string) => text.replaceAll(';', ''),
    ],
  ])('keeps %s, which is not taken for an edit', async (_, config, restyle) => {
    const mine = { ...config, 'a.ts': restyle(MINE), 'b.ts': restyle(OLD), 'gone.ts': restyle("f('x');\n") };
    const base = { 'a.ts': OLD, 'b.ts': OLD, 'gone.ts': "f('x');\n" };
    const { files, conflicts } = await upgrade(base, mine, { 'a.ts': THEIRS, 'b.ts': THEIRS });
    expect([files, conflicts]).toEqual([{ ...config, 'a.ts': restyle(BOTH), 'b.ts': restyle(THEIRS) }, []]);
  });

  it('keeps its byte order mark first when its first line changes, or is in conflict', async () => {
    const theirs = code('theirs', 'z');
    const { files, project, to } = await upgrade(
      { 'a.ts': OLD, 'b.ts': OLD },
      { 'a.ts': `\uFEFF${OLD}`, 'b.ts': `\uFEFF${MINE}` },
      { 'a.ts': theirs, 'b.ts': theirs },
    );
    expect(files).toEqual({
      'a.ts': `\uFEFF${theirs}`,
      'b.ts': expect.stringMatching(/^\uFEFF<{7} your game\nconst/),
    });
    expect(stillMarked(project, to)).toEqual(['b.ts']);
  });

  it('is replaced if it is of the manual, whatever the user did to it', async () => {
    const manual = (texts: Texts) =>
      Object.fromEntries(Object.entries(texts).map(([name, text]) => [`vendor/tidewake/${name}.md`, text]));
    const next = manual({ deleted: 'old\n', edited: 'new\n' });
    const { files, conflicts, notes } = await upgrade(
      manual({ deleted: 'old\n', edited: 'old\n', gone: 'an old page\n' }),
      manual({ edited: 'mine\n', gone: 'mine\n' }),
      next,
    );
    expect([files, conflicts, notes]).toEqual([next, [], []]);
  });

  it('stays executable', async () => {
    const { project } = await upgrade({}, { 'a.sh': 'old' }, {});
    chmodSync(join(project, 'a.sh'), 0o755);
    replaceFile(project, 'a.sh', Buffer.from('new'));
    expect(statSync(join(project, 'a.sh')).mode & 0o777).toBe(0o755);
  });

  it('is left alone if it is a README that the user has rewritten', async () => {
    const { files, conflicts } = await upgrade(
      { 'README.md': 'old\n' },
      { 'README.md': 'mine\n' },
      { 'README.md': 'new\n' },
    );
    expect([files, conflicts]).toEqual([{ 'README.md': 'mine\n' }, []]);
  });
});

describe('a feature', () => {
  const feature = (name: string, ...requires: string[]) => ({
    [`game/features/${name}/shared.ts`]: `// ${name}\n${requires.map((each) => `import { ${each} } from '../${each}/shared.ts';\n`).join('')}`,
    [`game/features/${name}/server.ts`]: `// The server part of ${name}\n`,
  });

  it('stays deleted, also if a feature required it before', async () => {
    const base = { ...feature('cave', 'hints'), ...feature('hints') };
    const { files } = await upgrade(base, feature('cave'), {
      ...base,
      'game/features/hints/new.ts': '',
      ...feature('other'),
    });
    expect(files).toEqual(feature('cave'));
  });

  it('is added when it becomes required, with what it requires and imports', async () => {
    const next = {
      ...feature('cave', 'gate'),
      ...feature('gate', 'keys'),
      ...feature('keys'),
      'game/features/keys/table.ts': "import { sql } from 'kysely';\n",
    };
    const { files, notes, manifest } = await upgrade(
      { ...feature('cave'), ...feature('keys') },
      feature('cave'),
      next,
    );
    expect(files).toEqual(next);
    expect(notes).toEqual([
      expect.stringMatching(/"gate" is added/),
      expect.stringMatching(/"keys" is added/),
    ]);
    expect(JSON.parse(manifest)).toEqual({ devDependencies: { kysely: '^1' } });
  });

  it("is left alone if it is the user's own under the same name, or if Tidewake dropped it", async () => {
    const mine = { 'game/features/chat/shared.ts': 'my own chat\n', ...feature('tide') };
    const { files, notes } = await upgrade(
      { ...feature('chat'), ...feature('tide') },
      mine,
      feature('chat', 'tide'),
    );
    expect([files, notes.length]).toEqual([mine, 2]);
  });

  it("is told from the user's own by its lines, when both have the same files", async () => {
    const food = (content: string) => ({ 'game/features/food/server.ts': content });
    const own = food('const recipes = readCookbook();\n');
    const { files, conflicts } = await upgrade(food(OLD), own, food(THEIRS));
    expect([files, conflicts]).toEqual([own, []]);
    expect((await upgrade(food(OLD), food(MINE), food(THEIRS))).files).toEqual(food(BOTH));
  });
});

it("merges package.json by key, keeps the user's side of a conflict, and removes no library", async () => {
  const tarball = (name: string) => `file:vendor/tidewake-${name}.tgz`;
  const base = { scripts: { a: '1', b: '1', c: '1' }, devDependencies: { moved: '1', unused: '1' } };
  const next = { scripts: { a: '2', b: '2', d: '2' }, devDependencies: { moved: '2' } };
  const mine = {
    name: 'mine',
    scripts: { a: '1', b: 'mine', c: '1', own: 'mine' },
    dependencies: { moved: '1' },
    devDependencies: { '@tidewake/gone': tarball('gone'), '@tidewake/sim': tarball('sim-1'), unused: '1' },
  };
  const entries = { '@tidewake/new': tarball('new'), '@tidewake/sim': tarball('sim-2') };
  const asText = (manifest: object) => `${JSON.stringify(manifest, null, '\t')}\n`;
  const { manifest, conflicts, files } = await upgrade(
    { 'package.json': asText(base) },
    { 'package.json': `\uFEFF${asText(mine)}`, 'vendor/tidewake-sim-1.tgz': 'old' },
    { 'package.json': asText(next) },
    entries,
  );
  expect(manifest).toBe(
    asText({
      name: 'mine',
      scripts: { a: '2', b: 'mine', own: 'mine', d: '2' },
      dependencies: { moved: '2' },
      devDependencies: { ...entries, unused: '1' },
    }),
  );
  expect(conflicts).toEqual(['package.json: your "scripts.b" is kept. Tidewake\'s is "2"']);
  expect(files).toEqual({});
});

it('merges from the first release where there are no pristine copies, but for files copied from a later commit', async () => {
  const at = (commit: string, path: string) =>
    execFileSync('git', ['show', `${commit}:${path}`], { cwd: ROOT, encoding: 'utf8' });
  const [copied, edited] = ['game/features/combat/server.ts', 'Dockerfile'];
  const { project } = await upgrade({}, { [copied]: at('HEAD', copied), [edited]: 'mine' }, {});
  rmSync(join(project, 'vendor'), { recursive: true });
  const { files } = readPristine(project, ROOT);
  expect(String(files.get(copied))).toBe(at('HEAD', copied));
  expect(String(files.get(edited))).toBe(at(FIRST_RELEASE, edited));
});

describe('a game whose upgrade was undone with git, which leaves the new files', () => {
  const engine = (name: string) => ({ '@tidewake/sim': `file:vendor/tidewake-sim-${name}.tgz` });
  const released = execFileSync('git', ['show', `${FIRST_RELEASE}:Dockerfile`], { cwd: ROOT }).toString();

  async function upgradeAndReset(starter?: string) {
    const manifest = JSON.stringify({ starter, devDependencies: engine('old') });
    const committed = { 'package.json': manifest, Dockerfile: released };
    const { project, to } = await upgrade(
      { Dockerfile: released },
      committed,
      { Dockerfile: 'new\n', 'new.ts': OLD },
      engine('new'),
    );
    writeFiles(project, asFiles({ ...committed, 'vendor/tidewake-sim-new.tgz': 'new' }));
    return { project, to };
  }

  it('is upgraded whole the next time', async () => {
    const { project, to } = await upgradeAndReset();
    const later = { ...to, files: asFiles({ Dockerfile: 'new\n', 'new.ts': THEIRS }) };
    const packed = { entries: engine('later'), tarballs: new Map() };
    const { changes, conflicts } = await planUpgrade(project, readPristine(project, ROOT), later, packed);
    applyChanges(project, changes);
    expect([textsIn(project), conflicts]).toEqual([{ Dockerfile: 'new\n', 'new.ts': THEIRS }, []]);
  });

  it('is refused if the first release cannot have made it', async () => {
    const { project } = await upgradeAndReset('party');
    expect(() => readPristine(project, ROOT)).toThrow(/another engine.*upgrade:undo/);
  });

  it('is refused if no upgrade is known to have left the archive', async () => {
    const { project } = await upgradeAndReset();
    rmSync(join(project, '.tidewake'), { recursive: true });
    expect(() => readPristine(project, ROOT)).toThrow(/another engine/);
  });

  it('is not confused with a game that has patched one package of the engine', async () => {
    const entries = { ...engine('new'), '@tidewake/schema': 'file:vendor/tidewake-schema-new.tgz' };
    const { project, to } = await upgrade({}, {}, { 'new.ts': OLD }, entries);
    const manifest = JSON.stringify({ devDependencies: { ...entries, ...engine('patched') } });
    writeFiles(project, asFiles({ 'package.json': manifest }));
    expect(readPristine(project, ROOT)).toMatchObject(to);
  });
});

describe('an undo', () => {
  const base = { 'a.ts': OLD, 'b.ts': OLD, 'gone.txt': 'old' };
  const mine = { ...base, 'a.ts': code('a', 'mine') };
  const next = { 'a.ts': THEIRS, 'b.ts': THEIRS, 'more/new.txt': 'new' };

  it('restores every file, wherever the upgrade was cut short', async () => {
    const { project, changes } = await upgrade(base, mine, next);
    const journal = readJournal(project)!;
    for (let written = changes.size; written >= 0; written--) {
      rollBack(project, journal);
      for (const [path, content] of [...changes].slice(0, written)) replaceFile(project, path, content);
      writeFiles(project, [['node_modules/half/written.js', Buffer.of()]]);
      rollBack(project, journal);
      expect(textsIn(project)).toEqual(mine);
      expect(['node_modules', 'vendor'].filter((path) => existsSync(join(project, path)))).toEqual([]);
    }
    expect(readJournal(project)).toBeUndefined();
  });

  it('keeps later edits in place if they fit, and sets the others aside', async () => {
    const { project } = await upgrade(base, mine, next);
    writeFiles(project, asFiles({ 'a.ts': code('a', 'settled'), 'b.ts': BOTH, 'more/new.txt': 'edited' }));
    const aside = restoreFiles(project, readJournal(project)!).map((note) => note.split(' ').at(-1)!);
    expect(textsIn(project)).toEqual({ ...mine, 'b.ts': MINE });
    expect([...readFiles(project, aside).values()].map(String)).toEqual([code('a', 'settled'), 'edited']);
  });

  it('does not bring back part of a feature that was deleted since', async () => {
    const chat = { 'game/features/chat/shared.ts': OLD, 'game/features/chat/gone.txt': 'old' };
    const { project } = await upgrade(chat, chat, { 'game/features/chat/shared.ts': THEIRS });
    rmSync(join(project, 'game'), { recursive: true });
    restoreFiles(project, readJournal(project)!);
    expect(textsIn(project)).toEqual({});
  });
});

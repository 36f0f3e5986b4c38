import { inEnglish } from '@tidewake/schema/internal';
import { isInForce, timeUntil, type Database } from '../storage/index.ts';
import { playingSinceMs } from './heroes.ts';

/** The name comes last: it may be of any width, or run right to left. */
function asTable(rows: Record<string, string>[]): string {
  const columns = Object.keys(rows[0]!);
  const lines = [columns.map((column) => column.toUpperCase()), ...rows.map((row) => Object.values(row))];
  const widths = columns.map((_, column) => Math.max(...lines.map((cells) => cells[column]!.length)));
  const pad = (cell: string, column: number) =>
    column < columns.length - 1 ? cell.padEnd(widths[column]!) : cell;
  return lines.map((cells) => cells.map(pad).join('  ')).join('\n');
}

function asList(rows: Record<string, string>[], asJson: boolean, ifEmpty: string): string {
  if (asJson) return JSON.stringify(rows, null, 2);
  return rows.length > 0 ? asTable(rows) : ifEmpty;
}

export async function listPlayers(db: Database, asJson: boolean): Promise<string> {
  const rows = await db
    .selectFrom('heroes')
    .leftJoin('tidewake_rooms', 'room_id', 'playing_on')
    .select(['id', 'playing_on', 'last_room_code', 'kind', 'is_private', 'name'])
    .where('playing_on', 'is not', null)
    .where('heroes.seen_ms', '>', playingSinceMs())
    .orderBy('playing_on')
    .orderBy('folded_name')
    .execute();
  const players = rows.map(({ id, playing_on, last_room_code, kind, is_private, name }) => ({
    id,
    island: playing_on!,
    room: last_room_code ?? '',
    type: kind ?? (is_private ? 'private' : 'public'),
    name,
  }));
  return asList(players, asJson, 'Nobody is playing.');
}

export async function listSanctions(db: Database, asJson: boolean): Promise<string> {
  const rows = await db
    .selectFrom('hero_sanctions')
    .innerJoin('heroes', 'id', 'hero_id')
    .select(['id', 'name', 'kind', 'reason', 'ends_ms', 'hero_sanctions.address_hash'])
    .where('kind', '!=', 'kick')
    .orderBy('folded_name')
    .execute();
  const sanctions = rows.filter(isInForce).map(({ id, name, kind, reason, ends_ms, address_hash }) => ({
    id,
    kind: address_hash ? 'ban, with address' : kind,
    left: ends_ms === null ? 'no end' : inEnglish(timeUntil(ends_ms)),
    reason: reason ?? '',
    name,
  }));
  return asList(sanctions, asJson, 'Nobody is banned or muted.');
}

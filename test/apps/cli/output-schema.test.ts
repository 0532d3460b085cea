// Each command's JSON against its part of the schema. `build` and `diff` are held to theirs in their own tests.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { casewright, ROOT, tempFolder, writeTree } from '../../support/cli.js';
import { schemaErrors } from './schemas.js';

const cwd = tempFolder();
for (const name of ['comet-plate', 'dead-letters', 'tidewater', 'vanished-hive'])
  cpSync(join(ROOT, 'cases', name), join(cwd, name), { recursive: true });
writeTree(cwd, {
  'new.csv': 'title,deck,text\nThe hall,1,Dust.\n',
  'games/best.txt': readFileSync(join(cwd, 'dead-letters/plays/best.txt')),
  'games/idle.txt': 'finish\n',
  'games/stale.txt': 'miss\nread a-card-that-is-gone\n',
});

const COMMANDS = [
  ['checked', 'check comet-plate'],
  ['analyzed', 'analyze tidewater'],
  ['played', 'play dead-letters --moves games/best.txt'],
  ['explained', 'explain tidewater/3-a-friend solution'],
  ['explained', 'explain dead-letters 1'],
  ['graphed', 'graph dead-letters'],
  ['graphed', 'graph tidewater/2-captains-boots'],
  ['simulated', 'simulate dead-letters --plays 5 --games games'],
  ['labyrinth', 'labyrinth vanished-hive'],
  ['renamed', 'rename dead-letters the-sorting-room threshold --dry-run'],
  ['frozen', 'freeze tidewater --dry-run'],
  ['translated', 'translate comet-plate --dry-run'],
  ['exported', 'sheet export vanished-hive --out cards.csv'],
  ['imported', 'sheet import fresh new.csv'],
  ['written', 'site dead-letters'],
];

it.each(COMMANDS)('"%s" describes every field of: %s', (part, command) => {
  const { json } = casewright([...command.split(' '), '--format', 'json'], { cwd });
  expect(json.ok, JSON.stringify(json.diagnostics)).toBe(true);
  expect(schemaErrors(`output#/$defs/${part}`, json)).toEqual([]);
});

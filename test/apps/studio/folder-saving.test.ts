// Under `casewright dev`, the page saves to the designer's own folder.
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { TOKEN_HEADER } from '../../../src/apps/studio/shell.js';
import { inChromium, openPage, PATIENTLY, press, shows } from '../../support/browser.js';
import { readTree, tempFolder, writeTree } from '../../support/cli.js';
import { CARDS, kite, SETTINGS, startStudio } from '../../support/web-cases.js';
import { DESK, field, holds, proved, saved } from './support.js';

const withText = (text) => CARDS.replace(/A kite went.*/, text);

async function setupAt(address) {
  const [, written] = /name="casewright-setup" content="(.*?)"/.exec(await (await fetch(address)).text());
  return JSON.parse(decodeURIComponent(written));
}

/** Asks for a file as the studio's page does. */
async function pageOf(address) {
  const { token } = await setupAt(address);
  return (method, path, { headers, body } = {}) =>
    fetch(`${address}file?${new URLSearchParams({ path })}`, {
      method,
      body,
      headers: { [TOKEN_HEADER]: token, ...headers },
    });
}

describe('the routes for files', () => {
  it('need the token of this very server, and its own origin', async () => {
    const folder = kite();
    const before = readTree(folder);
    const [address, another] = await Promise.all([startStudio(folder), startStudio(folder)]);
    const ask = await pageOf(address);
    for (const headers of [
      { [TOKEN_HEADER]: '' },
      { [TOKEN_HEADER]: (await setupAt(another)).token },
      { origin: new URL(another).origin },
    ]) {
      expect((await ask('GET', 'cards.md', { headers })).status).toBe(403);
      expect((await ask('PUT', 'new.md', { headers, body: 'x' })).status).toBe(403);
      expect((await ask('DELETE', 'cards.md', { headers })).status).toBe(403);
    }
    expect((await fetch(`${address}files`)).status).toBe(403);
    expect(readTree(folder)).toEqual(before);
  });

  it('read and write only a case’s kinds of file, and only in its folder', async () => {
    const root = tempFolder({ 'beside.md': 'private', 'kite/case.yaml': SETTINGS, 'kite/cards.md': CARDS });
    const outside = tempFolder({ 'notes.md': 'private' });
    symlinkSync(outside, join(root, 'kite/linked'), 'junction');
    symlinkSync(join(root, 'beside.md'), join(root, 'kite/link.md'));
    const before = readTree(root);
    const ask = await pageOf(await startStudio(join(root, 'kite')));
    const leadingOut = ['../beside.md', '..\\beside.md', 'link.md', 'linked/notes.md', 'linked/new/new.md'];
    for (const path of [...leadingOut, join(root, 'beside.md'), '.git/notes.md', 'run.sh', '']) {
      expect([path, (await ask('GET', path)).status]).toEqual([path, 404]);
      expect([path, (await ask('PUT', path, { body: 'x' })).status]).toEqual([path, 422]);
      expect([path, (await ask('DELETE', path)).status]).toEqual([path, 422]);
    }
    expect(readTree(root)).toEqual(before);
    expect(readTree(outside)).toEqual({ 'notes.md': 'private' });
    expect((await ask('PUT', 'more/new.md', { body: 'x' })).status).toBe(200);
    expect(readTree(root)).toEqual({ ...before, 'kite/more/new.md': 'x' });
  });

  it('change a file only if it is still as the page last saw it', async () => {
    const folder = kite();
    const ask = await pageOf(await startStudio(folder));
    const headers = { 'if-match': (await ask('GET', 'cards.md')).headers.get('etag') };
    writeTree(folder, { 'cards.md': 'Changed on disk.' });
    expect((await ask('PUT', 'cards.md', { headers, body: 'x' })).status).toBe(412);
    expect((await ask('PUT', 'cards.md', { body: 'x' })).status).toBe(412);
    expect((await ask('DELETE', 'cards.md', { headers })).status).toBe(412);
    expect(readTree(folder)['cards.md']).toBe('Changed on disk.');
  });

  it('are not there with --read-only', async () => {
    const folder = kite();
    const address = await startStudio(folder, ['--port', '0', '--read-only']);
    const ask = await pageOf(address);
    expect(await setupAt(address)).toEqual({ mode: 'read-only' });
    expect((await ask('GET', 'cards.md')).status).toBe(404);
    expect((await ask('PUT', 'new.md', { body: 'x' })).status).toBe(405);
    expect(Object.keys(readTree(folder))).toEqual(['cards.md', 'case.yaml']);
  });
});

inChromium('the studio on a folder', () => {
  it('saves in the form that the file had, and never over a change on disk unless told to', async () => {
    const asNotepad = (text) => `\ufeff${withText(text).replaceAll('\n', '\r\n')}`;
    const folder = kite({ 'cards.md': asNotepad('First.') });
    const onDisk = () => readFileSync(join(folder, 'cards.md'), 'utf8');
    const page = await openPage(await startStudio(folder), DESK);
    await proved(page);
    await field(page, 'Text').fill('Second.');
    await expect.poll(onDisk, PATIENTLY).toBe(asNotepad('Second.'));
    await saved(page);

    await page.route('**/file?*', (route) => route.abort());
    await field(page, 'Text').fill('Mine.');
    await shows(page, 'Your changes are not saved yet.');
    writeTree(folder, { 'cards.md': asNotepad('Theirs.') });
    await page.unrouteAll();
    await shows(page, 'cards.md was changed on disk');

    page.on('dialog', (leave) => leave.accept());
    await page.reload();
    await holds(page, 'Text', 'Mine.');
    await shows(page, 'cards.md was changed on disk');
    expect(onDisk()).toBe(asNotepad('Theirs.'));
    await press(page, 'Overwrite it with mine');
    await expect.poll(onDisk, PATIENTLY).toBe(asNotepad('Mine.'));
  });
});

// What the tests of the editing studio share.
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect } from 'vitest';
import { zipOf } from '../../../src/host/browser/zip.js';
import { openPage, PATIENTLY, press } from '../../support/browser.js';
import { casewright, tempFolder } from '../../support/cli.js';
import { CARDS, SETTINGS, serve } from '../../support/web-cases.js';

/** Wide enough for the list of cards, the form, the preview and the source. */
export const DESK = { viewport: { width: 1440, height: 900 } };

let written: string | undefined;

/** Puts the static studio on a plain web host, below a folder as GitHub Pages does, and gives its address. */
export function hostStudio(until?: AbortSignal): Promise<string> {
  if (!written) {
    written = tempFolder();
    expect(casewright(['studio', '--out', written]).status).toBe(0);
  }
  return serve(written, '/casewright/', until);
}

/** The service worker fetches the whole studio, which only the tests of working offline need. */
export async function openStudio(query = '', options: BrowserContextOptions = {}): Promise<Page> {
  return openPage((await hostStudio()) + query, { ...DESK, serviceWorkers: 'block', ...options });
}

export function pickZip(page: Page, bytes: Uint8Array): Promise<void> {
  const file = { name: 'case.zip', mimeType: 'application/zip', buffer: Buffer.from(bytes) };
  return page.getByLabel('Open a zip').setInputFiles(file);
}

export function kiteZip(changes = {}): Uint8Array {
  return zipOf(new Map(Object.entries({ 'case.yaml': SETTINGS, 'cards.md': CARDS, ...changes })));
}

export async function openKite(changes = {}): Promise<Page> {
  const page = await openStudio();
  await pickZip(page, kiteZip(changes));
  await proved(page);
  return page;
}

export const proved = (page: Page) => page.locator('[data-proved="true"]').waitFor();

export const field = (page: Page, label: string) => page.locator('main').getByLabel(label, { exact: true });

export const openView = (page: Page, name: string) =>
  page.getByRole('navigation').getByRole('link', { name }).click();

export async function openCard(page: Page, title: string): Promise<void> {
  await page.getByRole('region', { name: 'All cards' }).getByRole('button', { name: title }).click();
  await holds(page, 'Title', title);
}

export function holds(page: Page, label: string, value: string): Promise<void> {
  return expect.poll(() => field(page, label).inputValue(), PATIENTLY).toBe(value);
}

export const saved = (page: Page) => page.locator('[data-saved="true"]').waitFor();

export async function download(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** The files of the open case, as its zip has them. */
export async function filesOf(page: Page): Promise<Record<string, Buffer>> {
  await press(page, 'Download');
  const { bytes } = await download(page, 'Download the zip');
  await page.keyboard.press('Escape');
  return Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, one]) => [path, Buffer.from(one)]));
}

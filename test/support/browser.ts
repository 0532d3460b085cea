// Real browsers for the tests. Without them the tests are skipped, except in CI, where that would hide a gap.

import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { findChromium, findFirefox } from '../../scripts/find-browsers.mjs';
import type { Case } from '../../src/model/bundle.js';
import { indexOf } from '../../src/model/cards.js';

const PATIENCE_MS = 60_000;
/** For `expect.poll`, which by itself gives up too soon on a busy machine. */
export const PATIENTLY = { timeout: PATIENCE_MS };

const CHROMIUM = { name: 'Chromium', path: findChromium() };
export const FIREFOX = { name: 'Firefox', path: findFirefox() };

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

export function inBrowser(program: typeof CHROMIUM, name: string, tests: () => void): void {
  const missing = `${program.name} was not found: put it on PATH, or set ${program.name.toUpperCase()} to its path`;
  if (program.path) describe(name, tests);
  else if (process.env.CI) it(name, () => expect.fail(missing));
  else {
    process.stderr.write(`Skipped the browser tests of "${name}": ${missing}.\n`);
    describe.skip(name, tests);
  }
}

export function inChromium(name: string, tests: () => void): void {
  inBrowser(CHROMIUM, name, tests);
}

export const PHONE = { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true };

/** The test fails if the page throws, breaks its content security policy, or asks another server for anything. */
export async function openPage(url: string, options: BrowserContextOptions = {}): Promise<Page> {
  browser ??= chromium.launch({ executablePath: CHROMIUM.path });
  const context = await (await browser).newContext({ reducedMotion: 'reduce', ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
  page.on('request', (request) => {
    const { protocol, host } = new URL(request.url());
    if (protocol.startsWith('http') && host !== new URL(url).host) faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

export function press(page: Page | Locator, name: string | RegExp): Promise<void> {
  return page.getByRole('button', { name, exact: true }).first().click();
}

/** Waits until the page, or the part that `selector` picks, shows a text. */
export function shows(page: Page, text: string, selector = 'body'): Promise<void> {
  const texts = async () => (await page.locator(selector).allInnerTexts()).join('\n');
  return expect.poll(texts, PATIENTLY).toContain(text);
}

/** Waits until a text lies on the screen, with nothing over it. */
export function inSight(page: Page, text: RegExp): Promise<void> {
  const isSeen = (element: Element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + Math.min(height, 20) / 2));
  };
  const seen = async () => {
    const places = await page.getByText(text).all();
    return (await Promise.all(places.map((place) => place.evaluate(isSeen)))).includes(true);
  };
  return expect.poll(seen, PATIENTLY).toBe(true);
}

/** A narrow table shows either the cards in hand or those that lie on it. */
export async function toTheTable(page: Page): Promise<void> {
  await page.locator('.table').waitFor();
  const leave = page.locator('.leave-hand');
  if (await leave.isVisible()) await leave.click();
}

export async function read(page: Page, number: string): Promise<void> {
  await toTheTable(page);
  await press(page, new RegExp(`^Read ${number},`));
}

/** Exports the moves of a site, and gives the file. */
export async function exported(page: Page): Promise<string> {
  const menu = page.getByRole('button', { name: 'Menu' });
  await page.locator('.masthead').waitFor();
  if (await menu.isVisible()) await menu.click();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export the moves')]);
  return download.path();
}

/** Makes the moves of an investigation as a player would, who knows cards only by their numbers. */
export async function clickThrough(page: Page, kase: Case, moves: string[]): Promise<void> {
  for (const move of moves) {
    const [verb, id] = move.split(' ');
    await toTheTable(page);
    if (id) await read(page, indexOf(kase).card(id).number);
    else await press(page, verb === 'wait' ? 'Next hour' : 'End the investigation');
  }
}

/** Nothing on the page makes it scroll sideways. */
export async function expectToFit(page: Page): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

// The static studio in real Chromium. Each time runs from the key or pick to the change in the page.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { findChromium } from '../../find-browsers.mjs';
import { median } from '../figures.mjs';
import { CLI, timed } from '../race.mjs';

export const target =
  'the first page under 1,000 kB gzipped; in last-night, a name error in 100 ms and fresh verdicts in 1,000';

const EDITS = 15;
const PATIENCE_MS = 120_000;
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const ALL_PROVED = '[data-proved="true"]';
const CHECKED = '.masthead [role="status"] > a';
const NAME_ERROR = '.cm-lintRange-error';

export async function measure({ scratch }) {
  timed([CLI, 'studio', '--out', scratch]);
  const host = await serve(scratch);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    // The service worker fetches more for offline use, which nobody waits for.
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(`${host.address}?example=low-water#case=last-night`);
    await page.waitForSelector(ALL_PROVED);
    const kilobytes = Math.round(host.gzippedBytes() / 1000);
    const nameErrors = await timeNameErrors(page);
    const locks = await timeLocks(page);
    return [
      {
        Work: 'All that is fetched to open and prove low-water, gzipped',
        Median: `${kilobytes} kB`,
        Worst: '',
      },
      rowOf('From a key to a name error', nameErrors),
      rowOf(
        'From a new lock to all that `check` finds',
        locks.map(([checked]) => checked),
      ),
      rowOf(
        'From a new lock to every card’s own verdict',
        locks.map(([, proved]) => proved),
      ),
    ];
  } finally {
    await browser.close();
    host.close();
  }
}

function rowOf(work, times) {
  return {
    Work: work,
    Median: `${Math.round(median(times))} ms`,
    Worst: `${Math.round(Math.max(...times))} ms`,
  };
}

/** A file counts once, however many workers ask for it, since a browser keeps it. */
async function serve(folder) {
  const sent = new Map();
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://host').pathname.replace(/\/$/, '/index.html');
    try {
      sent.set(path, readFileSync(join(folder, path)));
      response.writeHead(200, { 'Content-Type': TYPES[extname(path)] ?? '' }).end(sent.get(path));
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${server.address().port}/`,
    gzippedBytes: () => [...sent.values()].reduce((sum, bytes) => sum + gzipSync(bytes).length, 0),
    close: () => server.close(),
  };
}

/** Misspells a mention by one letter, and mends it again. */
async function timeNameErrors(page) {
  const id = await page.locator('.card-foot code').innerText();

  await page.locator('.cm-content').press('Control+End');
  await page.keyboard.insertText(`\n[[${id}]]`);
  for (const _ of ']]') await page.keyboard.press('ArrowLeft');
  const times = [];
  for (let round = 0; round < EDITS; round++) {
    await settled(page);
    times.push(...(await timeUntil(page, 'keydown', [NAME_ERROR], () => page.keyboard.press('x'))));
    await page.keyboard.press('Backspace');
  }
  return times;
}

/** Locks a different card each time, so that no proof of the new logic is in a cache. */
async function timeLocks(page) {
  const cards = page.locator('.card-list [data-key]');
  const lock = page.getByLabel('Lock', { exact: true }).and(page.locator('select'));
  const times = [];
  for (let index = 0; times.length < EDITS; index += 3) {
    await cards.nth(index).click();
    await settled(page);
    if ((await lock.count()) === 0) continue;
    const fact = await lock
      .locator('[label="Facts"] > option')
      .first()
      .evaluate(({ value }) => value);
    const pick = () => lock.selectOption(fact);
    const [checked, proved] = await timeUntil(page, 'change', [CHECKED, ALL_PROVED], pick);
    const compiles = (await page.locator('.notice.broken').count()) === 0;
    if (compiles) times.push([checked, proved]);
    await page.getByRole('button', { name: 'Undo the edit' }).click();
  }
  return times;
}

async function settled(page) {
  await page.waitForTimeout(300);
  await page.waitForSelector(ALL_PROVED);
}

/** How long after the event each selector comes to match anew. A case that stops compiling ends the wait. */
async function timeUntil(page, event, selectors, act) {
  const watching = await page.evaluateHandle(watch, { event, selectors, patience: PATIENCE_MS });
  await act();
  return watching.evaluate(({ times }) => times);
}

/** Runs in the page. */
function watch({ event, selectors, patience }) {
  let start;
  addEventListener(event, ({ timeStamp }) => (start ??= timeStamp), { capture: true, once: true });
  const arrival = (selector) =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`${selector} never came.`)), patience);
      let wasAbsent = !document.querySelector(selector);
      const observer = new MutationObserver(() => {
        const isThere = Boolean(document.querySelector(selector));
        const isBroken = event === 'change' && document.querySelector('.notice.broken');
        wasAbsent ||= !isThere;
        if (!(isThere && wasAbsent) && !isBroken) return;
        observer.disconnect();
        resolve(performance.now() - start);
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
  return { times: Promise.all(selectors.map(arrival)) };
}

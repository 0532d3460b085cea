// Plays the built example app in Chromium, to its score.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findChromium } from './find-browsers.mjs';

const ORIGIN = 'http://localhost';

export async function playExampleApp(folder) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    await page.route('**', (route) =>
      route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }),
    );
    page.on('dialog', (dialog) => dialog.accept('A guess'));
    await page.goto(`${ORIGIN}/index.html`);
    const next = page.locator('nav button').first();
    await next.waitFor();
    while ((await next.count()) > 0) await next.click();

    await page.reload();
    assert.match(await page.locator('nav h2').innerText(), /^\d+ of \d+$/);
    const widths = await page.$$eval('img', (images) => images.map((image) => image.naturalWidth));
    assert.ok(widths.length > 0 && !widths.includes(0), 'The app shows its pictures.');
  } finally {
    await browser.close();
  }
}

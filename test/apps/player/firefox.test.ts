import { launch } from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import { indexOf } from '../../../src/model/cards.js';
import { plainText } from '../../../src/model/text.js';
import { FIREFOX, inBrowser, PATIENTLY } from '../../support/browser.js';
import { casesIn, serve, shipped, solvingPlay, writeSite } from '../../support/web-cases.js';

inBrowser(FIREFOX, 'the static site in Firefox', () => {
  it('plays a whole game at the width of a phone, and keeps it across a reload', async () => {
    const folder = shipped('comet-plate');
    const [kase] = casesIn(folder);
    const address = await serve(writeSite(folder).out, '/');
    const browser = await launch({ browser: 'firefox', executablePath: FIREFOX.path, ...PATIENTLY });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.setDefaultTimeout(PATIENTLY.timeout);
    await page.setViewport({ width: 390, height: 720 });
    await page.goto(`${address}index.html`);
    const click = (selector) => page.locator(`html:not(.resting) ${selector}`).click();

    for (const move of solvingPlay(kase)) {
      const [verb, id] = move.split(' ');
      await click('.leave-hand');
      await click(
        verb === 'finish'
          ? 'button::-p-text(End the investigation)'
          : `[aria-label^="Read ${indexOf(kase).card(id).number},"]`,
      );
    }
    await page.reload();
    await click('.leave-hand');
    for (const { option, answer } of kase.solution.answers) {
      if (option === undefined) await page.type('input[type=text]', 'For the fame');
      else await click(`.option ::-p-text(${plainText(answer)})`);
    }
    await click('[type=submit]');
    await click('.leave-hand');
    await click('.unmarked button');

    const result = await page.waitForSelector('.stage-closed > p', { visible: true });
    expect(await result.evaluate((line) => line.textContent)).toBe('4 of 4 points');
    expect(faults).toEqual([]);
  });
});

import { expect, it } from 'vitest';
import { inChromium, inSight, openPage, PATIENTLY, press, shows } from '../../support/browser.js';
import { tempFolder, writeTree } from '../../support/cli.js';
import { card, PACK } from '../../support/playing.js';
import { startStudio } from '../../support/web-cases.js';

const HALF_A_SCREEN = { viewport: { width: 683, height: 700 } };
const openView = (page, name) => page.getByRole('navigation').getByRole('link', { name }).click();

const MORE = [
  card(
    'The curator’s café',
    'location: inn | time: 9 | take: stub | branches: [{ if: bar, learn: alibi, gain: { discs: 1 } }]',
  ),
  card('Ticket stub', 'kind: object | id: stub'),
  card('Loft', 'location: mill | time: 10 | requires: alibi'),
].join('\n');

inChromium("the studio's views, in half a screen", () => {
  it('find any card, say what a visit brings and when, and explain their words', async () => {
    const address = await startStudio(tempFolder({ ...PACK, 'one/more.md': MORE }));
    const page = await openPage(`${address}#view=graph&focus=card:bar`, HALF_A_SCREEN);
    const found = { "curator's cafe": 'The curator’s café', 'the mill': 'Wheel', caught: 'Caught' };
    for (const [words, title] of Object.entries(found)) {
      await page.getByRole('searchbox').fill(words);
      await page.keyboard.press('Enter');
      await shows(page, title, '.inspector h2');
    }
    await expect
      .poll(() => page.locator('.drawing').textContent(), PATIENTLY)
      .toMatch(/gives 1 disc \(if 1-B3\)/);

    await openView(page, 'Timetable');
    for (const text of ['▣ Ticket stub', '+ alibi']) await shows(page, text, '.visit');

    await openView(page, 'Problems');
    await press(page, 'Par');
    await inSight(page, /^Par is the fewest/);
    await page.keyboard.press('Escape');
    await press(page, 'Soft-locks');
    await inSight(page, /^A soft-lock is a move/);
  });

  it('draw a wrong labyrinth with its fault, and name the case of an error', async () => {
    const folder = tempFolder(PACK);
    writeTree(folder, { 'two/case.yaml': PACK['two/case.yaml'].replace('C: elm, D: oak', 'C: oak, D: oak') });
    const page = await openPage(`${await startStudio(folder)}#view=labyrinth&case=two`, HALF_A_SCREEN);
    await shows(page, 'Reaches the culprit’s exit', '.walkers');
    await page.locator('.labyrinth-view svg').first().waitFor();
    await shows(page, 'two: ', '.trouble');
  });
});

import { join } from 'node:path';
import { expect, it } from 'vitest';
import {
  exported,
  inChromium,
  inSight,
  openPage,
  PATIENTLY,
  PHONE,
  press,
  read,
  shows,
  toTheTable,
} from '../../support/browser.js';
import { CELLAR_PACK } from '../../support/cellar.js';
import { casewright, tempFolder, writeTree } from '../../support/cli.js';
import { CARDS, kite, SETTINGS, serve, shipped, writeSite } from '../../support/web-cases.js';
import { expectComfort } from './comfort.js';

const SQUARE =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"><rect width="40" height="20"/></svg>';
const withPicture = (changes = {}) =>
  kite({
    'cards.md': CARDS.replace(
      '## The green',
      '## The green\n\n```yaml\nimage: kite.svg\nimageAlt: A torn kite\n```',
    ),
    'kite.svg': SQUARE,
    ...changes,
  });

inChromium('the table on a phone', () => {
  it('always says what to do next, and tells what happened in place of giving orders', async () => {
    const page = await openPage(writeSite(shipped('comet-plate')).address(), PHONE);
    await inSight(page, /To the table/);
    await expectComfort(page);
    await press(page, 'Rules');
    expect(await page.innerText('.hand')).toMatch(/Tap a face-down card/);
    expect(await page.innerText('.hand')).not.toMatch(/lay out a deck|write down/i);
    await toTheTable(page);
    await inSight(page, /Tap a card to read it/);
    expect(await page.getByRole('button', { name: /^Read 1\.2/ }).boundingBox()).toSatisfy(
      ({ y }) => y < 400,
    );
    await expectComfort(page);

    await read(page, '2.4');
    await shows(page, 'You now have mark 1.\n\nNow unlocked: card 4.5.\n\nActions left: 7 → 6', '.happened');
    await press(page, 'Everything read');
    expect(await page.innerText('.hand')).not.toMatch(/Lay out|Note mark/);
    await toTheTable(page);
    await press(page, 'End the investigation');
    await press(page, 'To the questions');
    await inSight(page, /Who took the plate/);
    await expectComfort(page);
  });

  it('is as comfortable in the dark, on a board and at an accusation', async () => {
    const folder = join(shipped('low-water'), '1-silver-curlew');
    const page = await openPage(writeSite(folder).address(), { ...PHONE, colorScheme: 'dark' });
    await read(page, '1-B7');
    await toTheTable(page);
    await expectComfort(page);
    await press(page, 'End the investigation');
    await press(page, 'Accuse Nan Garside');
    await shows(page, 'Nan Garside is not the culprit.', '.happened');
    await press(page, 'To the suspects');
    await inSight(page, /Whom do you accuse/);
    await expectComfort(page);
  });

  it('enlarges a picture on a tap, with its description', async () => {
    const page = await openPage(writeSite(withPicture()).address(), PHONE);
    await press(page, 'Enlarge the picture: A torn kite');
    await inSight(page, /A torn kite/);
    await expectComfort(page);
    const width = async () => (await page.getByRole('dialog').locator('img').boundingBox()).width;
    expect(await width()).toBeGreaterThan(2 * PHONE.viewport.width);
    await press(page, 'Zoom');
    expect(await width()).toBe(PHONE.viewport.width);
    await press(page, 'Close');
    await read(page, '1.2');
  });

  it('opens with no network once it has been opened, and shows a new draft when there is one', async () => {
    const folder = withPicture();
    const { out } = writeSite(folder);
    const network = new AbortController();
    const address = await serve(out, '/kite/', network.signal);
    const page = await openPage(`${address}index.html`, PHONE);
    const keptVersions = () =>
      page.evaluate(async () => (navigator.serviceWorker.controller ? caches.keys() : []));
    await expect.poll(keptVersions, PATIENTLY).toHaveLength(1);
    const [first] = await keptVersions();

    writeTree(folder, { 'case.yaml': SETTINGS.replace('The Lost Kite', 'The Found Kite') });
    writeSite(folder, out);
    await expect.poll(() => page.reload().then(() => page.title()), PATIENTLY).toBe('The Found Kite');
    await expect.poll(keptVersions, PATIENTLY).not.toContain(first);

    network.abort();
    await page.goto(`${address}?from=a-chat`);
    await shows(page, 'The Found Kite');
    await expect
      .poll(() => page.locator('.hand img').evaluate((image) => image.naturalWidth), PATIENTLY)
      .toBe(40);
    await page.goto(`${address}questions.html`);
    await shows(page, 'Who cut the string?');
  });

  it('plays tokens, codes, pairs, hints and a penalty, carries a fact on, and ends with an overview', async () => {
    const folder = tempFolder(CELLAR_PACK);
    const page = await openPage(writeSite(folder).address(), PHONE);
    async function enter(code) {
      await toTheTable(page);
      await press(page, 'Enter a code');
      await page.getByRole('textbox').fill(code);
      await press(page, 'Try it');
    }
    async function combine(...titles) {
      await toTheTable(page);
      await press(page, 'Combine two cards');
      for (const title of titles) await page.getByRole('checkbox', { name: title }).check();
      await press(page, 'Try it');
    }

    await enter('1847');
    await inSight(page, /cannot use it now/);
    await expectComfort(page);
    await press(page, 'Close');
    await read(page, '1.2');
    await shows(page, 'Lamp oil: 2 → 1', '.happened');
    await enter('1848');
    await shows(page, 'The dial spins back.', '.hand');
    await combine('Steps', 'Crate');
    await shows(page, 'The crate only creaks.', '.hand');
    await combine('Crate', 'Key');
    await shows(page, 'The text of Cat.', '.hand');

    await toTheTable(page);
    await press(page, 'Hints');
    await press(page, 'Show hint 1 of 2');
    await shows(page, 'Look at the wall.');
    expect(await page.content()).not.toContain('Mind the chalk');
    await press(page, 'Close');
    await enter('18-47');
    await shows(page, 'The text of Safe.', '.hand');

    await toTheTable(page);
    await press(page, 'End the investigation');
    await page.getByLabel('A forged will').check();
    await press(page, 'Hand in the answers');
    await inSight(page, /^2 of 3 points$/);
    await inSight(page, /Points lost for the actions spent: 1/);
    await press(page, 'On to the next case');
    await read(page, '1.2');
    await toTheTable(page);
    await press(page, 'End the investigation');
    await press(page, 'Overview');
    await shows(page, 'Case cellar\n2 of 3 points', '.overview');
    await expectComfort(page);

    const file = await exported(page);
    for (const flags of [[], ['--case', 'attic']]) {
      const { json } = casewright(['play', folder, '--moves', file, '--format', 'json', ...flags]);
      expect(json.read).toEqual(['ladder', 'follow-the-cat']);
    }
  });
});

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { indexOf } from '../../../src/model/cards.js';
import { plainText } from '../../../src/model/text.js';
import {
  clickThrough,
  expectToFit,
  exported,
  inChromium,
  inSight,
  openPage,
  PATIENTLY,
  PHONE,
  press,
  shows,
  toTheTable,
} from '../../support/browser.js';
import { casewright, readTree, tempFolder, writeTree } from '../../support/cli.js';
import { card, caseFiles, PACK } from '../../support/playing.js';
import {
  casesIn,
  kite,
  kiteWithMarkup,
  SETTINGS,
  serve,
  shipped,
  solvingPlay,
  writeSite,
} from '../../support/web-cases.js';

inChromium('the static site', () => {
  it('plays a deck case for two to its ratings, on a phone, and exports moves that replay', async () => {
    const folder = shipped('comet-plate');
    const [kase] = casesIn(folder);
    const page = await openPage(writeSite(folder).address(), PHONE);
    await page.getByLabel('Players').selectOption('2');
    await clickThrough(page, kase, solvingPlay(kase));

    for (const knows of [true, false]) {
      await toTheTable(page);
      await press(page, knows ? 'I am Player 1' : 'I am Player 2');
      for (const [index, { ask, options }] of kase.questions.entries()) {
        const field = page.getByRole('group', { name: plainText(ask) });
        const { option = 0 } = kase.solution.answers[index];
        if (options)
          await field
            .getByRole('radio')
            .nth(knows ? option : (option + 1) % options.length)
            .check();
        else await field.getByRole('textbox').fill(knows ? 'For the fame' : 'No'.padEnd(300, 'o'));
      }
      expect(await page.locator('.right-answer').count()).toBe(0);
      await press(page, 'Hand in the answers');
    }
    await toTheTable(page);
    await press(page, 'Right');
    await press(page, 'Wrong');
    await inSight(page, /Player 1: 4 of 4 points · Player 2: 0 of 4 points/);
    await expectToFit(page);

    const replayed = casewright(['play', folder, '--moves', await exported(page), '--format', 'json']);
    expect(replayed.status).toBe(0);
    expect(replayed.json.points).toEqual([4, 0]);
  });

  it('plays a clock case to its accusation, and only then opens the next case of the pack', async () => {
    const [first, second] = casesIn(shipped('low-water'));
    const page = await openPage(writeSite(shipped('low-water')).address());
    await press(page, 'Overview');
    expect(await page.getByRole('button', { name: 'Case 2' }).isDisabled()).toBe(true);
    await press(page, /^Case 1/);
    await clickThrough(page, first, solvingPlay(first));

    const culprit = indexOf(first).card(first.solution.accusation.culprit);
    const innocent = first.cards.find((card) => card.kind === 'person' && card !== culprit);
    await press(page, `Accuse ${innocent.title}`);
    await shows(page, 'Whom do you accuse?');
    await press(page, `Accuse ${culprit.title}`);
    await shows(page, 'The case is solved');
    await shows(page, first.cards.find((card) => card.kind === 'report').title, '.hand');

    await press(page, 'On to the next case');
    await shows(page, second.title, '.hand');
    await page.reload();
    await shows(page, second.title, '.hand');
  });

  it('hides unread cards, is played by keyboard, undoes, and keeps the game across a reload', async () => {
    const page = await openPage(writeSite(kite()).address());
    await shows(page, 'Search the vestry');
    expect(await page.content()).not.toMatch(/secret|shears|cleanly|vicar/i);

    await page.getByRole('button', { name: /^Read 1\.2/ }).focus();
    for (const key of ['Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
    await shows(page, 'caught in the hinge', '.hand');
    await press(page, 'Undo');
    await page.reload();
    await shows(page, 'It was cut, and cleanly.', '.hand');
    expect(await page.content()).not.toMatch(/secret|shears/i);
  });

  it('works from a folder of a web server, pictures and all', async () => {
    const address = await serve(writeSite(kiteWithMarkup()).out, '/games/kite/');
    const page = await openPage(`${address}index.html`);
    await expect
      .poll(() => page.locator('.hand img').evaluate((image) => image.naturalWidth), PATIENTLY)
      .toBe(40);
    await press(page, /^Read 1\.2/);
    await page.reload();
    await shows(page, 'It was cut, and cleanly.', '.hand');
    await page.goto(`${address}questions.html`);
    await shows(page, 'Who cut the string?');
  });

  it('shows the answers only after a click, beside what the player wrote', async () => {
    const site = writeSite(kite({ 'case.yaml': `${SETTINGS}words:\n  screenShowAnswers: Zeig her\n` }));
    const page = await openPage(site.address('questions.html'), PHONE);
    await page.getByLabel('The vicar').check();
    await page.goto(site.address('answers.html'));
    await shows(page, 'gives the solution away');
    expect(await page.content()).not.toMatch(/vicar|weathercock/);
    await press(page, 'Zeig her');
    await shows(page, 'He wanted his weathercock back.');
    await shows(page, 'The kite flies again.');
    await page.getByLabel('I had this right').uncheck();
    await shows(page, 'The kite is gone for good.');
  });

  it('keeps text as text, and runs no script of a picture even when it is opened by itself', async () => {
    const site = writeSite(kiteWithMarkup());
    const page = await openPage(site.address());
    await shows(page, 'Said: <img src=x', '.hand');
    expect(await page.title()).toMatch(/^<\/title><img/);
    expect(await page.locator('body script, img[src=x]').count()).toBe(0);
    await expect
      .poll(() => page.locator('.hand img').evaluate((image) => image.naturalWidth), PATIENTLY)
      .toBe(40);

    await page.goto(site.address(join('assets', readdirSync(join(site.out, 'assets'))[0])));
    expect(await page.evaluate(() => [document.documentElement.tagName, 'ran' in window])).toEqual([
      'svg',
      false,
    ]);
  });

  it("wears the fonts, colours and art of the case's look", async () => {
    const look =
      'look: { theme: dossier, back: back.svg, colours: { paper: "#102030" }, credits: By a friend }';
    const back = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88"/>';
    const page = await openPage(
      writeSite(kite({ 'case.yaml': `${SETTINGS}${look}\n`, 'back.svg': back })).address(),
    );
    await shows(page, 'By a friend', '.hand');
    const worn = () =>
      page.evaluate(() => ({
        paper: getComputedStyle(document.querySelector('.card-face')).backgroundColor,
        art: document.querySelector('.card-back > .art').naturalWidth,
        fonts: [...document.fonts]
          .filter(({ status }) => status === 'loaded')
          .map(({ family }) => family)
          .join(),
      }));
    await expect
      .poll(worn, PATIENTLY)
      .toEqual({ paper: 'rgb(16, 32, 48)', art: 63, fonts: expect.stringMatching(/Oswald.*Courier/) });
  });

  it("starts in the browser's language, and keeps a game and its answers when that is switched", async () => {
    const folder = kite();
    casewright(['translate', folder, '--language', 'de']);
    const po = readTree(folder)['translations/de.po'].replace(
      /(msgid "The vicar"\nmsgstr )""/g,
      '$1"Der Pfarrer"',
    );
    writeTree(folder, { 'translations/de.po': po });
    const page = await openPage(writeSite(folder).address(), { locale: 'de-AT' });
    await page.locator('.finish').click();
    await page.getByLabel('Der Pfarrer').check();
    await page.locator('[type=submit]').click();
    await shows(page, 'Der Pfarrer', '.given');
    await page.locator('.masthead select').selectOption('en');
    await page.reload();
    await shows(page, 'The vicar', '.given');
    await shows(page, '1 of 1 points');

    const { json } = casewright([
      'play',
      folder,
      '--language',
      'de',
      '--moves',
      await exported(page),
      '--format',
      'json',
    ]);
    expect(json.points).toEqual([1]);
  });

  it('lays the districts out in the order of the board', async () => {
    const settings =
      'hours: 8 to 9 | board: { Town: [Quay, Hill] } | start: { open: [mill, inn] } | locations: { mill: { district: Hill }, inn: { district: Quay } }';
    const cards = [card('Loft', 'location: mill'), card('Bar', 'location: inn')];
    const page = await openPage(writeSite(tempFolder(caseFiles(settings, cards))).address());
    await shows(page, 'Quay\nHill', '.district-name');
  });

  it('holds the questions back until the accusation is over', async () => {
    const question = 'questions: [{ ask: Why did Ada do it?, answer: For love, evidence: bar }]';
    const pack = tempFolder({ ...PACK, 'one/case.yaml': `${PACK['one/case.yaml']}${question}\n` });
    const page = await openPage(writeSite(join(pack, 'one')).address());
    await press(page, 'End the investigation');
    await shows(page, 'Whom do you accuse?');
    expect(await page.innerText('body')).not.toContain('Why did Ada');
    await press(page, 'Accuse Ada');
    await shows(page, 'Why did Ada do it?');
  });
});

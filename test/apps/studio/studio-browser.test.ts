import { cpSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { indexOf } from '../../../src/model/cards.js';
import {
  clickThrough,
  expectToFit,
  inChromium,
  openPage,
  PATIENTLY,
  PHONE,
  press,
  shows,
} from '../../support/browser.js';
import { tempFolder, writeTree } from '../../support/cli.js';
import {
  CARDS,
  casesIn,
  kite,
  kiteWithMarkup,
  shipped,
  solvingPlay,
  startStudio,
} from '../../support/web-cases.js';

const openView = (page: Page, name: string) =>
  page.getByRole('navigation').getByRole('link', { name }).click();

/** As many editors do. */
function saveByRenaming(folder: string, text: string): void {
  writeTree(folder, { 'cards.md.tmp': text });
  renameSync(join(folder, 'cards.md.tmp'), join(folder, 'cards.md'));
}

const TRAP = '\n## Burn the vestry\n\n```yaml\ndiscard: shears\n```\n\nIt burns well.\n';

inChromium('the studio', () => {
  it('shows an edit three times running, however it is saved, and follows new and deleted files', async () => {
    const folder = kite();
    const page = await openPage(`${await startStudio(folder)}#view=playtest`);
    await shows(page, 'at noon');
    for (const time of ['at one', 'at two', 'at three']) {
      saveByRenaming(folder, CARDS.replace('at noon', time));
      await shows(page, time, '.hand');
    }
    writeTree(folder, { 'cards.md': CARDS.replace('at noon', 'at four') });
    await shows(page, 'at four', '.hand');

    writeTree(folder, { 'more/late.md': '## Ask the verger\n\n```yaml\ndeck: 1\n```\n\nHe saw nothing.\n' });
    await shows(page, 'Ask the verger', '.spread');
    rmSync(join(folder, 'more'), { recursive: true });
    await page.getByText('Ask the verger').waitFor({ state: 'detached' });
  });

  it('shows errors over the last good view, each leading to its line, and outlives its folder', async () => {
    const broken = CARDS.replace('cost: 1', 'cots: 1');
    const folder = kite({ 'cards.md': broken });
    const page = await openPage(`${await startStudio(folder, ['--port', '0', '--read-only'])}#view=problems`);
    await shows(page, 'unknown-key', '.problem');
    saveByRenaming(folder, CARDS);
    await openView(page, 'Playtest');

    saveByRenaming(folder, broken);
    await shows(page, 'You see the last version that compiled.');
    await shows(page, 'at noon', '.hand');
    await page.getByRole('link', { name: 'cards.md:14' }).click();
    await shows(page, 'cots: 1', '.inspector .here');

    rmSync(folder, { recursive: true });
    await shows(page, 'is gone');
    cpSync(kite(), folder, { recursive: true });
    await page.locator('.trouble .notice').waitFor({ state: 'detached' });
    saveByRenaming(folder, CARDS.replace('at noon', 'at dusk'));
    await shows(page, 'at dusk', '.hand');
  });

  it('replays the moves after an edit, names the one that no longer fits, and takes it back in', async () => {
    const folder = kite();
    const page = await openPage(`${await startStudio(folder)}#view=playtest`);
    await press(page, /^Read 1\.2/);
    await press(page, /^Read 1\.3/);
    saveByRenaming(folder, CARDS.replace('cost: 1\nfront', 'cost: 3\nfront'));
    await shows(page, 'Move 2 no longer fits: read Shears (1.3). There are not enough actions left');
    saveByRenaming(folder, CARDS);
    await shows(page, 'caught in the hinge', '.hand');
  });

  it('steps through the play of a finding, and says when the case stops being solvable', async () => {
    const page = await openPage(`${await startStudio(kite({ 'cards.md': CARDS + TRAP }))}#view=problems`);
    const finding = page.locator('.problem', { hasText: 'soft-lock' });
    await finding.getByRole('link', { name: 'Burn the vestry' }).click();
    await shows(page, 'It burns well.', '.inspector');
    await finding.getByRole('button', { name: 'Step through' }).click();
    await page.getByLabel('Still solvable?').check();
    await shows(page, 'Solvable from here');
    await press(page, 'On to the last move');
    await shows(page, 'No longer solvable');

    await press(page, 'Back to the start');
    await press(page, 'Show how');
    await press(page, 'On to the last move');
    await shows(page, 'All evidence is in');
  });

  it('opens the moves that a playtester sent, and names a line that is no move', async () => {
    const page = await openPage(`${await startStudio(kite())}#view=playtest`);
    const buffer = Buffer.from('# from the site\r\nread 1.2\r\nread shears\r\ndance\r\n');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'moves.txt', mimeType: 'text/plain', buffer });
    await shows(page, 'caught in the hinge', '.hand');
    await shows(page, 'Move 3 no longer fits: dance.');
  });

  it('pans, zooms and searches the graph, and explains a card that is clicked', async () => {
    const page = await openPage(`${await startStudio(kite())}#view=graph`);
    const shears = page.locator('[data-key="card:shears"]');
    await shears.click();
    expect(await page.getByLabel('Legend').textContent()).toContain('move of the par route');
    for (const text of ['Search the vestry', 'caught in the hinge', 'Reachable'])
      await shows(page, text, '.inspector');
    await shows(page, 'Study the string', '.inspector .names');
    await page.keyboard.press('Escape');
    await page.locator('.inspector').waitFor({ state: 'detached' });

    const before = await shears.boundingBox();
    await page.getByRole('application').press('ArrowLeft');
    await expect.poll(async () => (await shears.boundingBox()).x, PATIENTLY).toBeGreaterThan(before.x + 50);
    await press(page, 'Zoom in');
    await expect
      .poll(async () => (await shears.boundingBox()).width, PATIENTLY)
      .toBeGreaterThan(before.width * 1.2);

    await page.getByRole('searchbox').fill('1.2');
    await page.keyboard.press('Enter');
    await shows(page, 'It was cut, and cleanly.', '.inspector');
  });

  it('draws every view of a clock case, also on a phone, and plays it to its ending', async () => {
    const [kase] = casesIn(shipped('vanished-hive'));
    const culprit = indexOf(kase).card(kase.solution.accusation.culprit);
    const page = await openPage(await startStudio(shipped('vanished-hive')), {
      ...PHONE,
      colorScheme: 'dark',
    });
    const views = [
      ['Problems', 'Solvable'],
      ['Timetable', 'par route'],
      ['Board', kase.locations[0].title],
      ['Labyrinth', culprit.title],
      ['Names', 'Reachable'],
      ['Difficulty', 'How often each card is read'],
      ['Playtest', 'To the table'],
    ];
    for (const [view, text] of views) {
      await openView(page, view);
      await shows(page, text, 'main');
      await expectToFit(page);
    }
    expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
    await clickThrough(page, kase, solvingPlay(kase));
    await press(page, `Accuse ${culprit.title}`);
    await shows(page, 'The case is solved');
  });

  it('goes on showing edits while slow work runs', async () => {
    const folder = tempFolder();
    cpSync(shipped('lily-house'), folder, { recursive: true });
    const page = await openPage(`${await startStudio(folder)}#view=difficulty`);
    await page.getByLabel('Plays for each player').selectOption('10000');
    writeTree(folder, { 'late.md': '## Late\n\n```yaml\ncots: 1\n```\n' });
    await shows(page, 'The files have 1 error.');
    await openView(page, 'Playtest');
    await shows(page, 'On the table');
  });

  it('keeps text as text, and runs no script of a picture even when it is opened by itself', async () => {
    const folder = kiteWithMarkup();
    const address = await startStudio(folder);
    const page = await openPage(`${address}#view=graph`);
    await page.locator('[data-key^="card:green"]').click();
    await shows(page, 'Said: <img src=x', '.inspector');
    expect(await page.locator('body script, img[src=x]').count()).toBe(0);

    const [opened] = await Promise.all([
      page.waitForEvent('popup'),
      page.locator('.inspector img').evaluate(({ src }) => void open(src)),
    ]);
    await opened.locator('image').waitFor();
    expect(await opened.locator('script').count()).toBe(0);

    const response = await page.goto(address + casesIn(folder)[0].cards[0].image);
    expect(response.headers()['content-security-policy']).toContain('sandbox');
    expect(await response.text()).not.toContain('<script');
  });
});

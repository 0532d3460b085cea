import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readPlaytest } from '../../../src/parse/playtest.js';
import { exported, inChromium, inSight, openPage, PHONE, press, read, shows } from '../../support/browser.js';
import { casewright, tempFolder, writeTree } from '../../support/cli.js';
import { PACK } from '../../support/playing.js';
import { kite, SETTINGS, shipped, writeSite } from '../../support/web-cases.js';

const WHY = '  - { ask: Why?, answer: For the weathercock, evidence: shears }\n';
const WHEN = '  - { ask: When?, answer: At noon, evidence: shears }\n';
const withQuestions = (...questions) =>
  SETTINGS.replace(/questions:\n.*/s, `questions:\n${questions.join('')}`);

/** A page on the site of a folder, and a way to edit a source, publish again and reload. */
async function published(folder, options = {}, name = 'index.html') {
  const site = writeSite(folder);
  const page = await openPage(site.address(name), options);
  async function republish(file, edit) {
    writeTree(folder, { [file]: edit(readFileSync(join(folder, file), 'utf8')) });
    writeSite(folder, site.out);
    await page.reload();
  }
  return { site, page, republish };
}

async function tapTwice(page, name) {
  const button = page.getByRole('button', { name, exact: true }).first();
  await button.tap({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  const touch = await page.context().newCDPSession(page);
  const point = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1 };
  const now = Date.now() / 1000;
  // The events carry their own times, so a busy machine cannot draw the two taps apart.
  const events = [now, now + 0.14].flatMap((timestamp) =>
    ['mousePressed', 'mouseReleased'].map((type) => ({ ...point, type, timestamp })),
  );
  for (const event of events) await touch.send('Input.dispatchMouseEvent', event);
}

const movesOf = async (page) =>
  readPlaytest(readFileSync(await exported(page), 'utf8')).map((one) => one.moves);

inChromium('a game on a site', () => {
  it('is kept whole when a new draft breaks it, until the players let it go', async () => {
    const folder = tempFolder();
    cpSync(shipped('comet-plate'), folder, { recursive: true });
    const { page, republish } = await published(folder, PHONE);
    for (const number of ['2.4', '4.5', '3.3', '1.2', '4.4']) await read(page, number);
    const lock = ['requires: telegram-sent', 'requires: telegram-sent and scales'];
    await republish('cards/4-hall.md', (text) => text.replace(lock[0], lock[1]));

    await inSight(page, /move 2 no longer fits: 4\.5.*locked/s);
    await press(page, 'Keep my game');
    await read(page, '1.2');
    await press(page, 'Keep my game');
    expect((await movesOf(page))[0]).toHaveLength(5);

    await republish('cards/4-hall.md', (text) => text.replace(lock[1], lock[0]));
    await shows(page, '2', '.gauge dd');
    await republish('cards/4-hall.md', (text) => text.replace(lock[0], lock[1]));
    await press(page, /^Drop move 2/);
    await read(page, '1.2');
    expect((await movesOf(page))[0]).toHaveLength(2);
  });

  it('tells of an earlier case that broke, seats the same players next, and exports every case', async () => {
    const folder = tempFolder(PACK);
    const { page, republish } = await published(folder);
    await page.getByLabel('Players').selectOption('3');
    for (const name of ['Next hour', 'End the investigation', 'Accuse Ada', 'On to the next case'])
      await press(page, name);
    expect(await page.getByLabel('Players').inputValue()).toBe('3');
    await press(page, 'Next hour');

    const file = await exported(page);
    const replayed = casewright(['play', folder, '--moves', file, '--format', 'json']);
    expect(replayed.json).toMatchObject({ ok: true, hour: '9' });

    await republish('one/case.yaml', (text) => `${text}players: 1 to 2\n`);
    await inSight(page, /“Case one” has changed/);
    await press(page, 'Keep my game');
    expect((await movesOf(page)).map((moves) => moves.length)).toEqual([4, 2]);
  });

  it('does not give an answer to a question that was put in above it', async () => {
    const { page, republish } = await published(kite({ 'case.yaml': withQuestions(WHY) }));
    await press(page, 'End the investigation');
    await page.getByRole('textbox', { name: 'Why?' }).fill('Envy');
    await press(page, 'Hand in the answers');
    await republish('case.yaml', () => withQuestions(WHEN, WHY));
    await page.getByRole('textbox', { name: 'When?' }).fill('Noon');
    await press(page, 'Hand in the answers');
    expect((await movesOf(page))[0]).toEqual(['finish', 'answer 1 2 Envy', 'answer 1 1 Noon']);
  });

  it('opens as the first release stored it', async () => {
    const { page, site } = await published(kite());
    await page.evaluate(() => {
      localStorage.clear();
      localStorage.setItem('casewright:lost-kite/lost-kite/moves', '["players 2","read study-the-string"]');
      localStorage.setItem('casewright:lost-kite/lost-kite/answers', '["The vicar"]');
    });
    await page.reload();
    await read(page, '1.3');
    expect(await movesOf(page)).toEqual([['players 2', 'read study-the-string', 'read shears']]);
    await page.goto(site.address('questions.html'));
    expect(await page.getByLabel('The vicar').isChecked()).toBe(true);
  });

  it('opens as the first release stored it, for a reader whose language has been added since', async () => {
    const page = await openPage(writeSite(shipped('comet-plate')).address(), { locale: 'de' });
    const moves = JSON.stringify(['finish', 'answer 1 2 In a box of unexposed plates']);
    await page.evaluate(
      (text) => localStorage.setItem('casewright:comet-plate/comet-plate/moves', text),
      moves,
    );
    await page.reload();
    await shows(page, 'Wer hat die Platte genommen?', 'form');
    expect(await page.locator('.notice').count()).toBe(0);
  });

  it('says at once that the browser cannot keep it, and plays on', async () => {
    const { page } = await published(kite(), PHONE);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await read(page, '1.2');
    await inSight(page, /does not let the page keep your game/);
    await read(page, '1.3');
    expect((await movesOf(page))[0]).toHaveLength(2);
  });

  it('keeps both sheets through a reload and an undo', async () => {
    const { page } = await published(kite({ 'case.yaml': withQuestions(WHY) }));
    const sheet = page.getByRole('textbox', { name: 'Why?' });
    await page.getByLabel('Players').selectOption('2');
    await press(page, 'End the investigation');
    await press(page, 'I am Player 1');
    await sheet.fill('Envy');
    await page.reload();
    await press(page, 'I am Player 1');
    expect(await sheet.inputValue()).toBe('Envy');
    await press(page, 'Hand in the answers');
    await shows(page, 'Pass the phone to Player 2.');
    await press(page, 'I am Player 2');
    await sheet.fill('Spite');
    await press(page, 'Undo');
    expect(await page.innerText('body')).not.toContain('Envy');
    await press(page, 'I am Player 1');
    expect(await sheet.inputValue()).toBe('Envy');
    await press(page, 'Hand in the answers');
    await press(page, 'I am Player 2');
    expect(await sheet.inputValue()).toBe('Spite');
  });

  it('keeps what was written and ticked beside its question, on the pages of a printed case', async () => {
    const folder = kite({ 'case.yaml': withQuestions(WHY) });
    const { page, site, republish } = await published(folder, PHONE, 'questions.html');
    await page.getByRole('textbox', { name: 'Why?' }).fill('Envy');
    await page.goto(site.address('answers.html'));
    await press(page, 'Show the answers');
    await page.getByLabel('I had this right').check();
    await republish('case.yaml', () => withQuestions(WHEN, WHY));
    await press(page, 'Show the answers');
    await shows(page, '1 of 2 points');
    expect(await page.locator('.answer', { hasText: 'Why?' }).innerText()).toContain('Envy');
  });

  it('takes two quick taps as one, and asks before the players give up', async () => {
    const { page } = await published(join(tempFolder(PACK), 'one'), PHONE);
    await tapTwice(page, 'To the table');
    await tapTwice(page, 'Next hour');
    expect(await movesOf(page)).toEqual([['wait']]);

    await press(page, 'End the investigation');
    await tapTwice(page, 'Give up');
    await press(page, 'Cancel');
    expect(await movesOf(page)).toEqual([['wait', 'finish']]);
    await press(page, 'Give up');
    await press(page.getByRole('dialog'), 'Give up');
    await press(page, 'To the result');
    await shows(page, 'You gave up');
    expect(await page.locator('.icon-star').count()).toBe(0);
  });

  it('exports notes and times with the moves', async () => {
    const folder = kite();
    const { page } = await published(folder, PHONE);
    await read(page, '1.2');
    await press(page, 'Leave a note');
    await page.getByLabel('Your note for the designer').fill('Too easy.\nfinish');
    await page.reload();
    const file = await exported(page);
    expect(readPlaytest(readFileSync(file, 'utf8'))).toMatchObject([
      {
        case: 'lost-kite',
        seconds: [expect.any(Number)],
        notes: [{ card: 'study-the-string', text: 'Too easy.\nfinish' }],
      },
    ]);
    const replayed = casewright(['play', folder, '--moves', file, '--format', 'json']);
    expect(replayed.json).toMatchObject({ over: false, actions: 2 });
  });
});

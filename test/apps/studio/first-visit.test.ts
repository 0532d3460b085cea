import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { inChromium, press, shows } from '../../support/browser.js';
import { casewright, tempFolder } from '../../support/cli.js';
import { download, field, filesOf, holds, openCard, openStudio, openView, saved } from './support.js';

async function addCard(page, title, where, text) {
  await press(page, 'New card');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Title').fill(title);
  await dialog.getByLabel('Where it lies').selectOption({ label: where });
  await press(dialog, 'Add the card');
  await holds(page, 'Title', title);
  await field(page, 'Text').fill(text);
}

inChromium('a first visit to the studio', () => {
  it('goes from nothing to a mended case, a PDF and a zip that passes check, with no terminal', async () => {
    const page = await openStudio();
    await press(page, /^Decks and actions/);
    await page.getByLabel('Title').fill('The Marrow Affair');
    await press(page, 'Start');
    await shows(page, 'Proved', '.masthead');

    await addCard(page, 'Look under the table', 'Deck 1', 'A brass key lies in the straw.');
    await field(page, 'Cost').fill('0');
    await addCard(page, 'Open the shed', 'Deck 2', 'The shed smells of vinegar.');
    await field(page, 'Lock').selectOption({ label: 'Look under the table (1.4)' });
    await addCard(page, 'Sweep the yard', 'Deck 2', 'The dustcart takes all that stood here.');
    await field(page, 'Kind').selectOption('Event');
    await field(page, 'Discards').selectOption({ label: 'Floury barrow (3.1)' });
    await shows(page, 'after it the case cannot be solved', '.card-preview');

    await field(page, 'Lock').selectOption({ label: 'Knock at the bakery (2.3)' });
    await shows(page, 'Proved', '.masthead');

    await openView(page, 'Playtest');
    for (const number of ['1.4', '1.2', '2.5']) await press(page, new RegExp(`^Read ${number},`));
    await shows(page, 'The shed smells of vinegar.', '.hand');

    await saved(page);
    await page.reload();
    await shows(page, 'The shed smells of vinegar.', '.hand');
    await openView(page, 'Cards');
    await openCard(page, 'Sweep the yard');
    await holds(page, 'Text', 'The dustcart takes all that stood here.');

    const files = await filesOf(page);
    expect(String(files['cards/2-lane.md'])).toMatch(/dustcart.*\n\n## Floury barrow/);
    const folder = tempFolder(files);
    const { status, json } = casewright(['check', folder, '--strict', '--format', 'json']);
    expect({ status, diagnostics: json.diagnostics }).toEqual({ status: 0, diagnostics: [] });

    await press(page, 'Download');
    await press(page, 'Make the PDFs');
    const pdf = await download(page, 'cards.pdf');
    expect(pdf.name).toBe('the-marrow-affair-cards.pdf');
    const printed = execFileSync('pdftotext', ['-', '-'], { input: pdf.bytes, encoding: 'utf8' });
    for (const word of ['brass', 'vinegar', 'dustcart']) expect(printed).toContain(word);
  });

  it('is walked through a card, a lock, and a soft-lock with its cure', async () => {
    const page = await openStudio();
    const next = async (outcome) => {
      await shows(page, outcome, '.walk');
      await press(page, 'Next');
    };
    await press(page, 'Take the three-minute tour');
    await addCard(page, 'Brass key', 'Deck 1', 'It lies under a bench.');
    await next('That is a card.');
    await holds(page, 'Title', 'Open the locker');
    await field(page, 'Lock').selectOption('brass-key');
    await next('Players now need the key first.');
    await holds(page, 'Title', 'Tidy up');
    await field(page, 'Discards').selectOption('brass-key');
    await next('That is a soft-lock');
    await page.reload();
    await press(page, 'Do it for me');
    await shows(page, 'no order of moves shuts players out', '.walk');
    await shows(page, 'Proved', '.masthead');
  });
});

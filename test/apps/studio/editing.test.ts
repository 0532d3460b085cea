import { decode } from 'fast-png';
import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { inChromium, PATIENTLY, press, shows } from '../../support/browser.js';
import { CARDS, SETTINGS } from '../../support/web-cases.js';
import {
  download,
  field,
  filesOf,
  holds,
  openCard,
  openKite,
  openStudio,
  openView,
  proved,
} from './support.js';

const cardsOf = async (page) => String((await filesOf(page))['cards.md']);

inChromium('editing in the studio', () => {
  it('has the language server’s completion, errors, fixes, hover and rename in the source', async () => {
    const page = await openKite({ 'case.yaml': SETTINGS.replace('SECRET sentence', 'A <u>sentence</u>') });
    const source = page.getByRole('textbox', { name: 'The text of cards.md' });
    await source.press('Control+End');
    await page.keyboard.insertText('\n## Ask the verger\n\n```yaml\nrequires: \n```');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('End');
    await page.keyboard.type('sh');
    await page
      .locator('.cm-tooltip-autocomplete')
      .getByRole('option', { name: /^shears/ })
      .click();
    await shows(page, 'Shears (1.3)', '.card-form .picked');

    await page.keyboard.type('s');
    await page.keyboard.press('Escape');
    await page.locator('.cm-lintRange-error').hover();
    await page.locator('.cm-diagnostic button').first().click();
    await page.locator('.notice.broken').waitFor({ state: 'detached' });

    await openCard(page, 'Shears');
    const fact = source.getByText('requires: secret-string-was-cut');
    await fact.hover();
    await shows(page, 'A <u>sentence</u> about the string.', '.cm-tooltip');
    await fact.click();
    await page.keyboard.press('F2');
    await page.getByLabel('New name').fill('cut');
    await press(page, 'Rename everywhere');
    await shows(page, 'requires: cut', '.source');
    const files = await filesOf(page);
    expect(String(files['case.yaml'])).toContain('evidence: cut and shears');
    expect(String(files['cards.md'])).toContain('requires: shears\n');
  });

  it('makes each pick, drag and drop one small edit, and undoes them all', async () => {
    const cards = CARDS.replace('cost: 1\nfront', '# Keep this cheap.\ncost:   1 # for now\nfront');
    const page = await openKite({ 'cards.md': cards });
    await openCard(page, 'Shears');
    await field(page, 'Cost').fill('2');

    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      const picture = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>';
      transfer.items.add(new File([picture], 'Old Shears.svg'));
      return transfer;
    });
    await page.locator('.card-preview').dispatchEvent('drop', { dataTransfer });
    await page.locator('.card-preview img').waitFor();

    await openView(page, 'Graph');
    const node = (id) => page.locator(`main [data-key="card:${id}"]`);
    await node('the-green').dragTo(node('shears'));
    await press(page, /^Shears \(1\.3\) requires The green/);
    await shows(page, 'and the-green', '.source');

    const files = await filesOf(page);
    expect(Object.keys(files)).toContain('pictures/old-shears.svg');
    expect(String(files['cards.md'])).toBe(
      cards
        .replace('cost:   1', 'cost:   2')
        .replace(/requires: .*/, '$& and the-green\nimage: pictures/old-shears.svg'),
    );
    for (let step = 0; step < 3; step++) await press(page, 'Undo the edit');
    expect(await filesOf(page)).toEqual({
      'case.yaml': Buffer.from(SETTINGS),
      'cards.md': Buffer.from(cards),
    });
  });

  it('shows what is expected, and goes from a problem or a card to its line', async () => {
    const page = await openKite({ 'case.yaml': `${SETTINGS}expect:\n  - par: 2\n` });
    await openView(page, 'Problems');
    await shows(page, 'Met', '[aria-label="Expectations"]');
    await openView(page, 'Cards');
    await openCard(page, 'Shears');
    await shows(page, '## Shears', '.cm-activeLine');
    await field(page, 'Cost').fill('2');
    await openView(page, 'Problems');
    await shows(page, 'Not met', '[aria-label="Expectations"]');
    await page
      .locator('.problem')
      .getByRole('link', { name: /^case\.yaml:/ })
      .click();
    await shows(page, '- par: 2', '.cm-activeLine');
  });

  it('keeps a card’s name when its title changes, and a heading in its text from starting another', async () => {
    const page = await openKite();
    await openCard(page, 'Shears');
    await field(page, 'Title').fill('Garden shears');
    await field(page, 'Title').press('Enter');
    await openCard(page, 'The green');
    await field(page, 'Text').fill('## Not a card');
    await shows(page, 'This line starts no card', '.card-preview');
    expect((await cardsOf(page)).match(/^## .*|^id: .*/gm)).toEqual([
      '## The green',
      '## Study the string',
      '## Garden shears',
      'id: shears',
    ]);
  });

  it('shows the cards in a translation', async () => {
    const page = await openStudio('?example=comet-plate');
    await page.getByLabel('Language of the cards').selectOption('Deutsch');
    await shows(page, 'Die Kometenplatte', '.masthead');
    await shows(page, 'Hinweis', '.card-preview');
    await holds(page, 'Title', 'The empty rack');
  });

  it('wears the look that is picked, warns of text that does not fit, and makes pictures', async () => {
    const page = await openKite();
    await openView(page, 'Case');
    await field(page, 'Theme').selectOption('dossier');
    await openView(page, 'Cards');
    const fonts = () =>
      page.evaluate(() => [...document.fonts].filter(({ status }) => status === 'loaded').length);
    await expect.poll(fonts, PATIENTLY).toBeGreaterThan(0);

    await press(page, 'As printed');
    await page.getByAltText('The hidden side, as printed').waitFor();
    await field(page, 'Text').fill('It flew on and on. '.repeat(200));
    await shows(page, 'does not fit', '.card-preview');
    await press(page, 'Undo the edit');
    await proved(page);

    await press(page, 'Download');
    await page.getByLabel('Printer').selectOption('MakePlayingCards');
    const pictures = unzipSync((await download(page, 'Download the pictures')).bytes);
    const [, png] = Object.entries(pictures).find(([path]) => path.endsWith('1.1-hidden.png'));
    expect(decode(png)).toMatchObject({ width: 822, height: 1122 });
  });
});

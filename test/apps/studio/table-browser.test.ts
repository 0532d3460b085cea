import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { inChromium, openPage, PATIENTLY, press, read, shows } from '../../support/browser.js';
import { CELLAR_PACK } from '../../support/cellar.js';
import { casewright, tempFolder, writeTree } from '../../support/cli.js';
import { card, caseFiles, DECK, HALL } from '../../support/playing.js';
import { CARDS, kite, SETTINGS, startStudio } from '../../support/web-cases.js';

const textFile = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const openFiles = (page, ...files) => page.locator('main input[type=file]').setInputFiles(files);
const openView = (page, name) => page.getByRole('navigation').getByRole('link', { name }).click();
const standsAt = (page, move) =>
  expect.poll(() => page.locator('[aria-label=Move] :checked').textContent(), PATIENTLY).toContain(move);

inChromium("the studio's table", () => {
  it("keeps the designer's game apart from plays that they look at, and from their other turnings", async () => {
    const page = await openPage(`${await startStudio(kite())}#view=playtest`);
    await read(page, '1.2');
    await read(page, '1.3');

    for (const text of ['', 'Dear designer,\nwe loved it.', '#: case another\nread hall']) {
      await openFiles(page, textFile(`${text.length}.txt`, text));
      await shows(page, `${text.length}.txt holds no moves of this case.`);
    }
    await openFiles(page, textFile('friday.txt', '#: case lost-kite\nplayers 2\nfinish'));
    await standsAt(page, '2 of 2: finish');
    await openView(page, 'Problems');
    await press(page, 'Step through a cheapest solution');
    await standsAt(page, 'Start of 2 moves');
    await press(page, 'End the investigation');
    await press(page, 'Back to my game');
    await standsAt(page, '2 of 2: read Shears');

    await press(page, 'Undo');
    await press(page, 'Undo');
    await press(page, 'End the investigation');
    await press(page, 'New play');
    await page.reload();
    await press(page, '2 moves');
    await press(page, 'On to the last move');
    await standsAt(page, '2 of 2: read Shears');
  });

  it('stays on the card that was read when another of its title is put before it', async () => {
    const doors = (...texts) =>
      caseFiles(DECK, [HALL, ...texts.map((text) => card('Door', 'deck: 1', text))]);
    const folder = tempFolder(doors('Red.', 'Blue.'));
    const page = await openPage(`${await startStudio(folder)}#view=playtest`);
    await read(page, '1.3');
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export the moves')]);
    writeTree(folder, doors('Green.', 'Red.', 'Blue.'));
    await standsAt(page, 'read Door (1.4)');

    await openFiles(page, textFile('old.txt', readFileSync(await download.path())));
    await shows(page, 'You are looking at old.txt');
    await shows(page, 'Blue.', '.hand');
  });

  it('plays tokens, a code and a pair, and tries a later case with a carried fact', async () => {
    const page = await openPage(`${await startStudio(tempFolder(CELLAR_PACK))}#view=playtest`);
    await read(page, '1.2');
    await shows(page, 'Lamp oil\n1', '.status');
    await press(page, 'Combine two cards');
    for (const name of ['Key', 'Crate']) await page.getByRole('checkbox', { name }).check();
    await press(page, 'Try it');
    await shows(page, 'The text of Cat', '.hand');
    await press(page, 'Enter a code');
    await page.getByRole('dialog').getByRole('textbox').fill('18-47');
    await press(page, 'Try it');
    await shows(page, 'The text of Safe', '.hand');

    await page.getByLabel('Case', { exact: true }).selectOption('attic');
    await page.getByLabel('freed-cat').check();
    await read(page, '1.2');
    await shows(page, 'The text of Follow the cat', '.hand');
  });

  it('shows real groups beside the figures that simulate gives', async () => {
    const folder = kite({
      'case.yaml': SETTINGS.replace('actions: 3', 'actions: 2'),
      'cards.md': `${CARDS}\n## Pond\n\n\`\`\`yaml\ncost: 1\n\`\`\`\n\nDucks.\n\n## Stile\n\nNettles.\n`,
    });
    const page = await openPage(`${await startStudio(folder)}#view=difficulty`);
    const { players, plays } = casewright(['simulate', folder, '--format', 'json']).json;
    for (const [index, { solved }] of players.entries())
      await shows(page, `${Math.round((100 * solved) / plays)}%`, `.panel.player-${index}`);

    await openFiles(
      page,
      textFile('ducks.txt', 'read pond\nfinish\n#: note pond We <b>had</b> to look.'),
      textFile('close.txt', 'players 1\nread 1.2\nread shears\nanswer 1 1 The gardener'),
    );
    await shows(page, 'Lost the solution at move 1, read Pond (1.4)', '.group');
    await shows(page, 'Missed with the evidence in hand', '.group');
    await shows(page, 'Stile', '[aria-label="Cards that nobody read"]');
    await shows(page, 'We <b>had</b> to look.', '[aria-label=Notes]');
    await shows(page, '50%', '.panel.player-2');
  });
});

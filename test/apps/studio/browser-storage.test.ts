// With no server, the browser has the only copy of a designer's work.
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { zipOf } from '../../../src/host/browser/zip.js';
import { inChromium, openPage, PATIENTLY, press, shows } from '../../support/browser.js';
import { CARDS, SETTINGS } from '../../support/web-cases.js';
import {
  DESK,
  download,
  field,
  filesOf,
  holds,
  hostStudio,
  kiteZip,
  openKite,
  openStudio,
  pickZip,
  proved,
  saved,
} from './support.js';

async function secondTab(page, address = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

/** Runs in the page. */
function fillTheDisk() {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException('', 'QuotaExceededError');
  };
}

inChromium('the studio with no server', () => {
  it('keeps two tabs the same, and keeps the work when both are closed', async () => {
    const page = await openKite();
    const other = await secondTab(page);
    await proved(other);
    await field(page, 'Text').fill('Typed in the first tab.');
    await shows(page, 'This browser may not keep your work');
    await holds(other, 'Text', 'Typed in the first tab.');
    await field(other, 'Text').fill('Typed in the second tab.');
    await holds(page, 'Text', 'Typed in the second tab.');

    const later = await secondTab(page, new URL('.', page.url()).href);
    await Promise.all([page.close(), other.close()]);
    await press(later, /^The Lost Kite/);
    await holds(later, 'Text', 'Typed in the second tab.');
  });

  it('says when it cannot save, and has the text again after the tab has died', async () => {
    const page = await openKite();
    const address = page.url();
    await page.evaluate(fillTheDisk);
    await field(page, 'Text').fill('Never written to the store.');
    await shows(page, 'no room left');
    await page.close({ runBeforeUnload: false });

    const again = await secondTab(page, address);
    await holds(again, 'Text', 'Never written to the store.');
    await saved(again);
  });

  it('asks which version to keep when two tabs have changed one file', async () => {
    const page = await openKite();
    const other = await secondTab(page);
    await proved(other);
    await page.evaluate(fillTheDisk);
    await field(page, 'Text').fill('Mine.');
    await field(other, 'Text').fill('Theirs.');
    await shows(page, 'cards.md was changed in another tab');
    await holds(page, 'Text', 'Mine.');
    await press(page, 'Take the other version');
    await holds(page, 'Text', 'Theirs.');
    await press(page, 'Undo the edit');
    await holds(page, 'Text', 'Mine.');
  });

  it('works in a browser that refuses storage, and says that nothing is kept', async () => {
    const page = await openStudio();
    await page.addInitScript(() => delete globalThis.indexedDB);
    await page.reload();
    await pickZip(page, kiteZip());
    await shows(page, 'your work is lost when you leave this page');
    await field(page, 'Text').fill('Only in memory.');
    expect(String((await filesOf(page))['cards.md'])).toContain('Only in memory.');
  });

  it('names what is wrong with a zip or a link, and gives a good zip back whole', async () => {
    const page = await openStudio('?example=nothing');
    await shows(page, 'There is no example “nothing”.');
    await pickZip(page, Buffer.from('not a zip'));
    await shows(page, 'This file is not a zip');
    await pickZip(page, zipOf(new Map([['notes.md', '']])));
    await shows(page, 'There is no case in this zip.');

    const files = {
      'case.yaml': Buffer.from(SETTINGS),
      'cards.md': Buffer.from(`\ufeff${CARDS.replaceAll('\n', '\r\n')}`),
      'art/sketch.psd': Buffer.from([0, 255, 1]),
    };
    const packed = Object.entries(files).map(([path, bytes]) => [`Desktop/kite/${path}`, bytes]);
    await pickZip(page, zipOf(new Map([...packed, ['__MACOSX/kite/._case.yaml', '']])));
    await proved(page);
    expect(await filesOf(page)).toEqual(files);
  });

  it('opens a folder, saves to it, and follows it', async () => {
    const page = await openStudio();
    // No test can work the system's dialog, so it answers with the folder that every site has to itself.
    await page.evaluate(() => {
      globalThis.showDirectoryPicker = () => navigator.storage.getDirectory();
    });
    const write = (name, text) =>
      page.evaluate(
        async ([name, text]) => {
          const file = await (await showDirectoryPicker()).getFileHandle(name, { create: true });
          await new Blob([text]).stream().pipeTo(await file.createWritable());
        },
        [name, text],
      );
    await press(page, 'Open a folder');
    await shows(page, 'There is no case in the folder');
    await write('case.yaml', SETTINGS);
    await write('cards.md', CARDS);
    await press(page, 'Open a folder');
    await field(page, 'Text').fill('Typed in the studio.');
    const onDisk = () =>
      page.evaluate(async () => {
        const file = await (await showDirectoryPicker()).getFileHandle('cards.md');
        return (await file.getFile()).text();
      });
    await expect.poll(onDisk, PATIENTLY).toBe(CARDS.replace(/A kite went.*/, 'Typed in the studio.'));
    await write('cards.md', CARDS.replace(/A kite went.*/, 'Typed elsewhere.'));
    await holds(page, 'Text', 'Typed elsewhere.');
  });

  it('opens an example, proves it and makes its site and bundle when the web host is gone', async () => {
    const host = new AbortController();
    const address = await hostStudio(host.signal);
    const page = await openPage(address, DESK);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await pickZip(page, kiteZip());
    await press(page, 'Download');
    await press(page, 'Fetch all now, to work offline');
    await shows(page, 'All of this works offline.');
    host.abort();

    await page.goto(`${address}?example=comet-plate#view=graph`);
    await proved(page);
    await page.locator('svg [data-key^="card:"]').first().waitFor();
    await press(page, 'Download');
    const site = unzipSync((await download(page, 'Download the site')).bytes);
    expect(strFromU8(site['index.html'])).toContain('Comet Plate');
    const bundle = unzipSync((await download(page, 'Download the bundle')).bytes);
    expect(JSON.parse(strFromU8(bundle['bundle.json'])).cases[0].id).toBe('comet-plate');
  });
});

import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { analyze } from '../../src/index.js';
import { fetePack } from '../apps/cli/samples.js';
import { inChromium, openPage } from '../support/browser.js';
import { ROOT } from '../support/cli.js';

inChromium('the library in a browser', () => {
  test('gives the verdicts, bundle and pictures that Node gives', async () => {
    const { outputFiles } = buildSync({
      stdin: { contents: "export * from 'casewright';", resolveDir: ROOT },
      bundle: true,
      globalName: 'casewright',
      write: false,
    });
    const page = await openPage('about:blank');
    await page.addScriptTag({ content: outputFiles[0].text });

    const inBrowser = await page.evaluate((files) => JSON.stringify(casewright.analyze(files)), fetePack());
    expect(inBrowser).toBe(JSON.stringify(analyze(fetePack())));
    expect(Object.keys(JSON.parse(inBrowser).assets)).toHaveLength(1);
    await expect(page.evaluate(() => casewright.check('a-folder'))).rejects.toThrow(
      'A browser has no folders',
    );
  });
});

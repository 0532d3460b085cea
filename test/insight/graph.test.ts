import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { instance } from '@viz-js/viz';
import { describe, expect, it } from 'vitest';
import { inChromium, openPage } from '../support/browser.js';
import { casewright, tempFolder } from '../support/cli.js';
import { card } from '../support/sources.js';
import { cellar } from './cases.js';

function draw(folder: string, extension: string, ...flags: string[]) {
  const file = join(tempFolder(), `map.${extension}`);
  expect(casewright(['graph', folder, '--out', file, ...flags])).toMatchObject({ status: 0, stderr: '' });
  return { text: readFileSync(file, 'utf8'), address: pathToFileURL(file).href };
}

/** Each is short enough to stay on one line of a picture. */
const HOSTILE = [
  '<script>a()</script>',
  '"]; x -> y [a="',
  'A \\N & &lt; \\',
  '"] --> z["',
  '%%{init}%% #35; $$x$$',
  'fa:fa-car',
];

const asMarkdown = (title: string) => title.replace(/[^\w\s]/g, '\\$&');
const hostile = () => cellar('wine', HOSTILE.map((title) => card(asMarkdown(title))).join(''));

describe('graph', () => {
  it.each(['svg', 'dot', 'mmd'])('says in words, in %s, all that it also says by colour', (extension) => {
    const { text } = draw(cellar(), extension);
    const words = [
      'Deck 1',
      'cost 1',
      'needs has-key',
      'unreachable',
      'can soft-lock the solution',
      'par route',
      'Par 2',
    ];
    expect(words.filter((one) => !text.includes(one))).toEqual([]);
  });

  it('gives the verdicts and the par route as JSON', () => {
    const { par, nodes, links } = JSON.parse(draw(cellar(), 'json').text);
    expect(par).toBe(2);
    expect(nodes.filter(({ kind }) => kind === 'card')).toMatchObject([
      { id: 'the-hall', group: 'deck:1', cost: 0 },
      { id: 'find-the-key', step: 1 },
      { id: 'unlock-the-cellar', step: 2, condition: 'has-key' },
      { id: 'light-a-bonfire', shuts: 'goal' },
      { id: 'the-attic', reachable: false },
    ]);
    expect(links).toContainEqual({
      from: 'fact:has-key',
      to: 'card:unlock-the-cellar',
      kind: 'unlocks',
      onRoute: true,
    });
  });

  it('shows with --focus only what helps or hinders one goal', () => {
    const { nodes } = JSON.parse(draw(cellar(), 'json', '--focus', 'has-key').text);
    expect(nodes.map(({ key }) => key)).toEqual([
      'start',
      'card:find-the-key',
      'card:light-a-bonfire',
      'fact:has-key',
    ]);
  });

  it.each([
    [[], 'Say where'],
    [['--out', 'map.png'], 'End it in .svg'],
    [['--format', 'svg', '--focus', 'nobody'], '"nobody" is no card'],
  ])('refuses %j', (flags, message) => {
    const refused = casewright(['graph', ...flags], { cwd: cellar() });
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  it('keeps titles as text in DOT, as Graphviz reads it', async () => {
    const viz = await instance();
    const [plain, laidOut] = [cellar(), hostile()].map((folder) => viz.renderJSON(draw(folder, 'dot').text));
    // Its JSON doubles each backslash that it draws.
    const lines = laidOut.objects.flatMap(({ _ldraw_ = [] }) =>
      _ldraw_.map(({ text }) => text?.replaceAll('\\\\', '\\')),
    );
    for (const [index, title] of HOSTILE.entries()) expect(lines).toContain(`1.${index + 6} ${title}`);
    expect(laidOut.objects).toHaveLength(plain.objects.length + HOSTILE.length);
    expect(laidOut.edges).toHaveLength(plain.edges.length);
  });

  it('keeps titles as text in Mermaid, by writing its signs as entities', () => {
    const labels = [...draw(hostile(), 'mmd').text.matchAll(/^ +n\d+\["(.*)"\]:::\w+$/gm)].map(
      (match) => match[1],
    );
    expect(labels.join('').replace(/#\d+;|<br>/g, '')).not.toMatch(/["<>&#%$`\\[\]{}]/);
    const decoded = labels.map((label) => label.replace(/#(\d+);/g, (_, code) => String.fromCharCode(code)));
    expect(decoded.join('')).not.toMatch(/\$\$|:fa-/);
    const seen = decoded.map((label) => label.replaceAll('\u2060', ''));
    for (const [index, title] of HOSTILE.entries()) expect(seen).toContain(`1.${index + 6} ${title}`);
  });
});

inChromium('the graph as a picture', () => {
  it('keeps titles as text', async () => {
    const page = await openPage(draw(hostile(), 'svg').address);
    expect(await page.locator('script, parsererror').count()).toBe(0);
    expect(await page.locator('text').allTextContents()).toEqual(expect.arrayContaining(HOSTILE));
  });

  it('has no word over another, and none cut off, in the largest example', async () => {
    const page = await openPage(draw('cases/low-water/4-last-night', 'svg').address);
    const { words, faults } = await page.evaluate(() => {
      const whole = document.documentElement.getBoundingClientRect();
      const boxes = [...document.querySelectorAll('text')].map((text) => {
        const { left, right, top, bottom } = text.getBoundingClientRect();
        return { text: text.textContent, left, right, middle: (top + bottom) / 2 };
      });
      const clash = (a, b) =>
        a !== b && a.left < b.right && b.left < a.right && Math.abs(a.middle - b.middle) < 10;
      const isFaulty = (box) =>
        box.left < 0 || box.right > whole.right || boxes.some((other) => clash(box, other));
      return { words: boxes.length, faults: boxes.filter(isFaulty).map(({ text }) => text) };
    });
    expect(words).toBeGreaterThan(200);
    expect(faults).toEqual([]);
  });
});

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import { parseSize } from '../../src/model/card-sizes.js';
import { contrastOf } from '../../src/model/colours.js';
import { dressOf } from '../../src/model/look.js';
import { card, compileFiles } from '../support/sources.js';

const CASE = 'format: 1\nid: attic\ntitle: The Attic\nstart: {open: 1}\n';
const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="9"/>`;
const font = (name) =>
  readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));
const ART = { 'a.svg': svg(1), 'b.svg': svg(2), 'c.svg': svg(3) };

function compiled(look, files = {}) {
  const all = {
    'case.yaml': `${CASE}look: ${look}\n`,
    'cards.md': card('Hall', 'deck: 1'),
    ...ART,
    ...files,
  };
  const { cases, diagnostics, assets } = compileFiles(all);
  const nameOf = (asset) =>
    Object.keys(ART).find((name) => ART[name] === new TextDecoder().decode(assets.get(asset)));
  return { kase: cases.at(-1)?.model, diagnostics, nameOf };
}

it("lets a card's own look beat its location's, its kind's and the case's, in that order", () => {
  const { kase, nameOf } = compiled(
    '{back: a.svg, kinds: {location: {back: b.svg}, object: {back: none}}, locations: {The Inn: c.svg}}\nlocations: {the-inn: {}, mill: {}}',
    {
      'cards.md': [
        card('Hall', 'deck: 1'),
        card('Wheel', 'location: mill'),
        card('Bar', 'location: the-inn'),
        card('Cellar', 'location: the-inn\nlook: {back: a.svg}'),
        card('Key', 'kind: object'),
      ].join(''),
    },
  );
  const backs = kase.cards.slice(0, 5).map((one) => dressOf(kase, one).back);
  expect(backs.map((back) => back && nameOf(back))).toEqual(['a.svg', 'b.svg', 'c.svg', 'a.svg', undefined]);
});

it("lays a case's look over its pack's key by key, each with paths from its own file", () => {
  const { cases, diagnostics } = compileFiles({
    'pack.yaml':
      'format: 1\nid: box\ntitle: Box\ncases: [one]\nlook: {theme: deco, back: a.svg, colours: {ink: white, paper: navy}, sizes: {large: tarot}}',
    'a.svg': svg(1),
    'one/case.yaml': `${CASE}look: {colours: {paper: black}, sizes: {small: 60 x 90 mm}, draft: true}`,
    'one/cards.md': card('Hall', 'deck: 1'),
  });
  expect(diagnostics).toEqual([]);
  expect(cases[0].model.look).toEqual({
    theme: 'deco',
    back: expect.stringMatching(/^assets\//),
    colours: { ink: '#ffffff', paper: '#222222' },
    sizes: { large: parseSize('tarot'), small: { width: 60, height: 90 } },
    draft: 'Draft',
  });
});

it('takes a folder of fonts, and knows the weight and slant of each', () => {
  const files = { 'type/b.ttf': font('DejaVuSerif-BoldItalic'), 'type/a.ttf': font('DejaVuSerif') };
  expect(compiled('{fonts: {text: type}}', files).kase.look.fonts.text).toMatchObject([
    { weight: 400, italic: false },
    { weight: 700, italic: true },
  ]);
});

it('sets an icon for its name between colons, and leaves other colons alone', () => {
  const { kase } = compiled('{icons: {coin: a.svg}}', {
    'cards.md': card('Hall', 'deck: 1', 'At 10:30:15 :fee::Coin::coin: `:coin:`'),
  });
  const icon = expect.objectContaining({ type: 'image', icon: true });
  expect(kase.cards[0].text[0].children).toEqual([
    'At 10:30:15 :fee:',
    icon,
    icon,
    ' ',
    { type: 'code', text: ':coin:' },
  ]);
});

it.each([
  ['{theme: noir}', 'classic, dossier or deco'],
  ['{sizes: {small: 10x10}}', 'not a size of card'],
  ['{colours: {ink: tael}}', 'not a colour'],
  ['{back: ../x.svg}', 'outside the case'],
  ['{template: ../x.typ}', 'outside the case'],
  ['{template: x.typ}', 'no Typst file'],
  ['{fonts: {text: cut.ttf}}', 'damaged'],
  ['{board: {Harbor: a.svg}}', 'no side or district'],
  ['{locations: {nowhere: a.svg}}', 'nowhere'],
  ['{icons: {1st: a.svg}}', 'name of an icon'],
])('refuses %s at its line', (look, words) => {
  const { diagnostics } = compiled(look, { 'cut.ttf': font('DejaVuSerif').subarray(0, 9000) });
  expect(diagnostics).toMatchObject([{ severity: 'error', file: 'case.yaml', line: 5 }]);
  expect(`${diagnostics[0].message} ${diagnostics[0].hint}`).toContain(words);
});

describe.each(['classic', 'dossier', 'deco'])('the theme %s', (theme) => {
  it('keeps its text legible on any colour and paper', () => {
    const shades = ['#ffffff', '#ffff00', '#808080', '#767676', '#b03a2e', '#000080', '#000000'];
    for (const colour of shades) {
      for (const paper of [undefined, ...shades]) {
        const { colours } = dressOf({ colour, look: { theme, colours: paper ? { paper } : {} } });
        for (const key of ['ink', 'accent', 'person', 'location'])
          expect(
            contrastOf(colours[key], colours.paper),
            `${key} of ${colour} on ${paper}`,
          ).toBeGreaterThanOrEqual(4.5);
        expect(contrastOf(colours.onGround, colours.ground)).toBeGreaterThanOrEqual(4.5);
      }
    }
  });
});

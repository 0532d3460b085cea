import { describe, expect, test } from 'vitest';
import { check } from '../../src/index.js';
import { findingsIn, HALL, withCards, withKeys, withSettings } from '../support/compiling.js';
import { card, compileCase, PLAIN_CASE } from '../support/sources.js';

const cardsOf = (files) => compileCase(files).cards;
const desk = (files) => cardsOf(files).find(({ title }) => title === 'The desk');

describe('a value', () => {
  test('2.10 is card 10 of deck 2, and not card 1', () => {
    const deck = Array.from({ length: 10 }, (_, at) => card(`Room ${at + 1}`, `number: 2.${at + 1}`));
    expect(desk(withCards(card('The desk', 'take: 2.10') + deck.join(''))).effects.take).toEqual(['room-10']);
  });

  test.each(['no', 'True', '007', '1e3', '12:30', '2024-01-05', '~', '.inf'])(
    '%s is text as typed',
    (typed) => {
      expect(desk(withKeys(`emotion: ${typed}`)).emotion).toBe(typed);
    },
  );

  test("under data has YAML's own numbers and booleans", () => {
    const { data } = desk(withKeys('data: { a: 2.10, b: no, c: false, d: "3", e: null, __proto__: [1] }'));
    expect(JSON.stringify(data)).toBe('{"a":2.1,"b":"no","c":false,"d":"3","e":null,"__proto__":[1]}');
  });

  test('is one hour as 8, 08 and 8:00, and the clock may cross midnight', () => {
    const news = ['23', '24', '00:00', '01'].map((time) => card(`At ${time}`, `kind: news\ntime: ${time}`));
    const { hours, cards } = compileCase(withSettings('hours: 23:00 – 01:00', news.join('')));
    expect(hours).toEqual(['23', '0', '1']);
    expect(cards.flatMap(({ time }) => time?.from ?? [])).toEqual([0, 1, 1, 2]);
  });
});

describe('a name', () => {
  test.each([
    ['Ключ от двери', 'КЛЮЧ ОТ ДВЕРИ', 'ключ-от-двери'],
    ['书房的钥匙', '书房的钥匙', '书房的钥匙'],
    ['पुरानी चाबी', 'पुरानी-चाबी', 'पुरानी-चाबी'],
    ['Zoë’s key', "ZOE\u0308'S KEY", 'zoës-key'],
    ['Ｋｅｙ ２', 'key 2', 'key-2'],
    ['Smith & Sons', 'Smith & Sons', 'smith-sons'],
    ['constructor', 'Constructor', 'constructor'],
    ['hasOwnProperty', 'hasownproperty', 'hasownproperty'],
  ])('such as %s is found, mentioned and proved', (title, typed, id) => {
    const question = `questions:\n  - ask: Who?\n    answer: Ada\n    evidence: ${typed}`;
    const cards = card('The desk', `deck: 1\ntake: ${typed}`, `See [[${typed}]].`) + card(title);
    const { diagnostics, bundle } = check(withSettings(question, cards));
    expect(diagnostics).toEqual([]);
    expect(bundle.cases[0].cards[1].effects.take).toEqual([id]);
  });

  test('such as constructor may be a fact, a location, a side or a junction, and is unknown until then', () => {
    const settings =
      'hours: 8 to 8\nboard: { __proto__: [toString] }\nlocations:\n  constructor: { district: toString }';
    const kase = compileCase(
      withSettings(settings, card('The desk', 'location: constructor\nlearn: valueOf')),
    );
    expect(kase).toMatchObject({
      side: '__proto__',
      locations: [{ id: 'constructor' }],
      facts: [{ id: 'valueof' }],
    });
    expect(findingsIn(withKeys('take: constructor'))).toMatchObject([{ code: 'unknown-name' }]);
    expect(findingsIn(withKeys('constructor: 1'))).toMatchObject([{ code: 'unknown-key' }]);
  });

  test('that cards share is numbered, and then names none of them', () => {
    const twins = card('A door') + card('A door') + card('1888');
    const ids = cardsOf(withCards(twins)).map(({ id }) => id);
    expect(ids).toEqual(['the-hall', 'a-door-1', 'a-door-2', 'card', 'stop-b']);
    const [finding] = findingsIn(withCards(twins + card('The desk', 'take: A door')));
    expect(finding.hint).toContain('"a-door-1" or "a-door-2"');
  });
});

test('a key replaces its default whole, null drops it, and a top card takes no default cost', () => {
  const cards = card('Top') + card('Plain') + card('Own', 'learn: c') + card('Free', 'cost: null');
  const files = {
    'case.yaml': `${PLAIN_CASE}actions: 3\n`,
    'cards.md': `---\ndeck: 1\ncost: 2\nlearn: [a, b]\n---\n\n${cards}`,
  };
  const summary = cardsOf(files).map(({ cost, effects }) => `${cost} ${effects.learn}`);
  expect(summary).toEqual(['0 a,b', '2 a,b', '2 c', '0 a,b']);
});

test('pinned cards keep their numbers, and the others fill the free places in order', () => {
  const cards =
    card('A', 'deck: 1') + card('B', 'number: 1.2') + card('C', 'kind: event') + card('D', 'kind: object');
  const numbers = cardsOf(withCards(cards)).map(({ id, number }) => `${id} ${number}`);
  expect(numbers).toEqual(['the-hall 1.1', 'a 1.3', 'b 1.2', 'c 1-B3', 'd 1-B2', 'stop-b 1-B1']);
});

test('notes and comments reach no output, and other HTML stays text', () => {
  const files = {
    'cards.md': `A secret.\n\n${HALL}${card('The desk', '', '<blink>Ink</blink> <!-- secret -->\n\n<!--\n## Secret\n-->')}`,
  };
  expect(JSON.stringify(compileCase(files))).not.toMatch(/secret/i);
  expect(desk(files).text).toEqual([{ type: 'paragraph', children: ['<blink>Ink</blink>'] }]);
});

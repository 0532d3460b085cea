import { describe, expect, test } from 'vitest';
import { plainText } from '../../src/model/text.js';
import { currentGame, nextCase, replay, startCampaign, updateCampaign } from '../../src/runtime/index.js';
import { CLOCK, card, caseOf, compiledWell, PACK, played, refusalOf } from '../support/playing.js';

const { bundle } = compiledWell(PACK);
const [one, two] = bundle.cases;
const titles = (cards) => cards.flatMap(({ hidden }) => hidden?.title ?? []);

const town = caseOf(
  CLOCK,
  card('Dawn', 'kind: news | time: 8 | take: Map'),
  card('Noon', 'kind: news | time: 9'),
  card('Map', 'kind: object'),
  card('Cellar', 'location: inn | time: 10 | choose: [Miller, Widow]'),
  card('Bar', 'location: inn | time: 8 | gain: { discs: 1 } | take: Map'),
  card('Wheel', 'location: mill | time: 8 to 9 | choose: [Miller, Widow]'),
  card('Miller', 'kind: interrogation'),
  card('Widow', 'kind: interrogation'),
);

describe('the clock system', () => {
  test('C1: the cases of a box are played in order', () => {
    const campaign = startCampaign(bundle);
    expect(currentGame(bundle, campaign).kase.id).toBe('one');
    expect(nextCase(bundle, campaign)).toMatchObject({ ok: false, reason: 'case-not-closed' });
    const closed = updateCampaign(campaign, replay(one, ['finish', 'give-up']).state);
    expect(currentGame(bundle, nextCase(bundle, closed).campaign).kase.id).toBe('two');
  });

  test('C2: large cards lie in one stack and small cards in another, with stop cards that are never played', () => {
    const stack = (letter) =>
      new Set(two.cards.filter(({ number }) => number.includes(letter)).map(({ kind }) => kind));
    expect(stack('A')).toEqual(new Set(['person', 'stop', 'help', 'finale', 'report', 'epilogue']));
    expect(stack('B')).toEqual(new Set(['stop', 'location']));
    expect(refusalOf(two, 'read stop-b')).toBe('not-dealt');
  });

  test('C3: a card goes by its case, stack and place, and each case has its own colour', () => {
    expect(played(two).view.moves).toContain('read 2-B2');
    expect(played(two, 'read 2-b2').moves).toEqual(['read bar']);
    expect(played(one).view.colour).not.toBe(played(two).view.colour);
  });

  test('C4: the board has two sides, and districts that no case uses yet', () => {
    expect(played(one).view).toMatchObject({
      side: 'Town',
      board: [{ districts: ['Harbour', 'Docks'] }, { name: 'Country' }],
    });
    expect(played(two).view.side).toBe('Country');
  });

  test('C5: persons lie face up from the start, stay for later cases, and are named in colour', () => {
    const { read } = played(two).view;
    expect(titles(read)).toEqual(['Ada', 'Bram', 'Cleo', 'Dov']);
    expect(read[3].hidden.text[0].children[1]).toEqual({
      type: 'mention',
      of: 'person',
      text: 'Ada',
      number: '1-A1',
    });
  });

  test('C6: players start with an object, and objects go by letter', () => {
    const kase = caseOf('hours: 8 to 9 | start: { take: Lamp }', card('Lamp', 'kind: object'));
    const { read, setUp } = played(kase).view;
    expect(read[0].visible).toMatchObject({ kind: 'object', label: 'A' });
    expect(setUp.map(plainText)).toEqual(['Take Object A (1-B2) and read it now, for free.']);
  });

  test('C7: each hour brings its news and one visit, and players may pass or end the case early', () => {
    expect(titles(played(town).view.justRead)).toEqual(['Dawn', 'Map']);
    expect(titles(played(town, 'wait').view.justRead)).toEqual(['Noon']);
    expect(refusalOf(town, 'read wheel', 'choose miller', 'read bar')).toBe('visit-used');
    expect(played(town, 'wait', 'wait').over).toBe(false);
    expect(played(town, 'wait', 'wait', 'wait').over).toBe(true);
    expect(played(town, 'finish').over).toBe(true);
  });

  test('C8: a location is a face-down stack in hour order, in its district', () => {
    expect(
      played(town).view.faceDown.map(({ visible }) => [visible.location, visible.district, visible.time]),
    ).toEqual([
      ['The Inn', 'Harbour', '8'],
      ['The Inn', 'Harbour', '10'],
      ['The Mill', 'Marsh', '8 to 9'],
    ]);
  });

  test('C9: a location card is good for an hour or a span, and is gone once its time has passed', () => {
    expect(refusalOf(town, 'read cellar')).toBe('wrong-hour');
    expect(played(town, 'wait', 'read wheel').read).toContain('wheel');
    expect(refusalOf(town, 'wait', 'read bar')).toBe('wrong-hour');
    expect(played(town, 'wait', 'wait').view.faceDown).toHaveLength(1);
  });

  test('C10: each disc buys one more visit in the hour, and the supply of twelve is all there is', () => {
    expect(played(town, 'read bar').discs).toBe(1);
    expect(played(town, 'read bar', 'read wheel').discs).toBe(0);
    expect(played(town, 'read bar', 'wait', 'read wheel').discs).toBe(1);
    const rich = caseOf(
      CLOCK,
      card('Bar', 'location: inn | gain: { discs: 20 }'),
      card('Wheel', 'location: mill'),
    );
    expect(played(rich, 'read bar').discs).toBe(12);
  });

  test('C11: a disc never buys the other option of a choice, but a later card may offer it again', () => {
    const chosen = ['wait', 'read wheel', 'choose miller'];
    expect(refusalOf(town, 'read wheel', 'wait')).toBe('choice-pending');
    expect(refusalOf(town, 'read bar', ...chosen, 'choose widow')).toBe('no-choice');
    expect(refusalOf(town, 'read bar', ...chosen, 'read widow')).toBe('not-dealt');
    expect(played(town, ...chosen, 'wait', 'read cellar').view.moves).toHaveLength(1);
    expect(played(town, ...chosen, 'wait', 'read cellar', 'choose widow').read).toContain('widow');
  });

  test('C12: being told to take a card that is already held does nothing', () => {
    expect(titles(played(town, 'read bar').view.justRead)).toEqual(['Bar']);
  });

  test("C13: an accusation follows the person's letters through the labyrinth to a finale card", () => {
    expect(refusalOf(one, 'accuse ada')).toBe('investigation-not-over');
    const { accusation } = played(one, 'finish', 'accuse bram').view;
    expect(accusation.accused[0].path.map(({ letter }) => letter)).toEqual(['A', 'D']);
    expect([titles(accusation.cards), accusation.outcome]).toEqual([['Missed'], null]);
    const solved = played(two, 'finish', 'accuse bram').view.accusation;
    expect([titles(solved.cards), solved.outcome]).toEqual([['Caught', 'Truth', 'Later'], 'solved']);
  });

  test('C14: help and misses each lose a star, the culprit adds three, and stars stop at zero', () => {
    const stars = (...moves) => played(one, 'finish', ...moves).stars;
    expect([stars(), stars('help nudge'), stars('accuse bram'), stars('accuse ada')]).toEqual([2, 1, 1, 5]);
    expect(stars('help nudge', 'accuse bram', 'accuse cleo')).toBe(0);
    expect(stars('help nudge', 'accuse bram', 'accuse cleo', 'accuse ada')).toBe(3);
    expect(refusalOf(one, 'finish', 'help nudge', 'help nudge')).toBe('already-read');
    expect(refusalOf(one, 'finish', 'accuse bram', 'accuse bram')).toBe('already-accused');
    expect(refusalOf(one, 'finish', 'give-up', 'accuse ada')).toBe('case-closed');
  });
});

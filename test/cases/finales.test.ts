// A finale card that answers one suspect makes no sense to anybody else, and the checker cannot know
// whom it was written for. So a new labyrinth has to keep these exits.
import { describe, expect, it } from 'vitest';
import { personsOf } from '../../src/model/cards.js';
import { finaleCardOf } from '../../src/runtime/accusation.js';
import { cases } from './shipped.js';

const WRITTEN_FOR = {
  'vanished-hive': { 'not-the-rival': ['petra'], 'not-the-neighbour': ['crake'] },
  'silver-curlew': { 'not-the-caretaker': ['tuckett'], 'not-the-curator': ['pym'] },
  'open-sluice': { 'not-the-keeper': ['noakes'], 'not-the-engineer': ['mistry'] },
  'carnival-fire': { 'not-the-apprentice': ['kit'], 'not-the-family': ['brack', 'sheila'] },
  'last-night': {
    'not-the-builder': ['brack'],
    'not-the-doctor': ['rennie'],
    'a-face-in-the-picture': ['ferris', 'nan', 'pym', 'sayle', 'stroud', 'tuckett'],
  },
};

describe.each(cases.filter((kase) => kase.accusation))('a wrong accusation in $id', (kase) => {
  it.each(Object.entries(WRITTEN_FOR[kase.id]))('leads to %s only for %j', (finale, suspects) => {
    const arriving = personsOf(kase).filter((person) => finaleCardOf(kase, person)?.id === finale);
    expect(arriving.map(({ id }) => id).sort()).toEqual(suspects);
  });
});

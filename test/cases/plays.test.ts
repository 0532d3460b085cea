import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { isClosed, replay } from '../../src/runtime/game.js';
import { campaignProgress, nextCase, startCampaign, updateCampaign } from '../../src/runtime/index.js';
import { scores } from '../../src/runtime/questions.js';
import { supports } from '../../src/runtime/reveal.js';
import { toTable } from '../../src/runtime/state.js';
import { evidenceOf } from '../support/solution.mjs';
import { cases, shipped } from './shipped.js';

function playRecording(kase) {
  const lines = readFileSync(new URL(`plays/${kase.id}.moves`, import.meta.url), 'utf8').split(/\r?\n/);
  const moves = lines.filter((line) => line !== '' && !line.startsWith('#'));
  const played = replay(kase, moves);
  if (!played.ok) throw new Error(`${kase.id}: "${played.move}" is refused: ${played.message}`);
  return played.state;
}

// The other cases name their plays under `expect`, where `check` replays them.
const recorded = cases.filter(({ id }) => existsSync(new URL(`plays/${id}.moves`, import.meta.url)));

describe.each(recorded)('the recorded play of $id', (kase) => {
  it('finds all the evidence before it gives the answers', () => {
    const table = toTable(playRecording(kase));
    expect(evidenceOf(kase).filter((evidence) => !supports(table, evidence))).toEqual([]);
  });

  it('closes the case with the best result', () => {
    const state = playRecording(kase);
    expect(isClosed(kase, state)).toBe(true);
    if (kase.accusation) {
      const helps = kase.cards.filter((card) => card.kind === 'help');
      expect(state).toMatchObject({ outcome: 'solved', stars: helps.length + 3 });
    } else {
      const [score] = scores(kase, state);
      expect(score.points).toBe(score.total);
    }
  });
});

describe('The Low Water Mysteries as a campaign', () => {
  it('leads from case to case, and ends on the epilogue', () => {
    const pack = shipped('low-water');
    let campaign = startCampaign(pack);
    for (const kase of pack.cases) {
      if (kase.place > 1) campaign = nextCase(pack, campaign).campaign;
      campaign = updateCampaign(campaign, playRecording(kase));
    }
    expect(campaignProgress(pack, campaign).map(({ stars }) => stars)).toEqual([5, 5, 5, 6]);
    expect(campaign.games.at(-1).finaleRead.at(-1)).toBe('high-water');
  });
});

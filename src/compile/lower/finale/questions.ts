import type { Answer, Case, Inline, Question, Range, Rating } from '../../../model/bundle.js';
import { plainText } from '../../../model/text.js';
import { listed, quote } from '../../../parse/findings.js';
import { fold } from '../../../parse/names.js';
import { didYouMean, nearest } from '../../../parse/nearest.js';
import { type Place, whereIs } from '../../../parse/source.js';
import type { Mapping } from '../../../parse/yaml/value.js';
import {
  isUnsure,
  itemsIn,
  mappingIn,
  mappingsIn,
  numberIn,
  placeOfKey,
  present,
  scalarIn,
  scalarsIn,
} from '../../schema/fields.js';
import { readBlocks, readLine } from '../../text/text.js';
import { readRange } from '../about.js';
import type { Context } from '../context.js';
import { NO_CONDITION, readCondition } from '../rules/conditions.js';

export function readQuestions(context: Context): { question: Question; answer: Answer }[] {
  return mappingsIn(context.settings, 'questions').map((keys) => {
    const ask = readLine(scalarIn(keys, 'ask'), context);
    const errors = context.findings.diagnostics.length;
    const answer = readLine(scalarIn(keys, 'answer'), context);
    const options = keys.entries.has('options')
      ? scalarsIn(keys, 'options').map((one) => readLine(one, context))
      : undefined;
    const isWhole = context.findings.diagnostics.length === errors && !context.names.keptQuiet;
    const explanation = scalarIn(keys, 'explanation');
    return {
      question: present({ ask, options, points: numberIn(keys, 'points') ?? 1 }),
      answer: present({
        answer,
        option: options && findOption(keys, answer, options, isWhole, context),
        evidence: readCondition(keys, 'evidence', context) ?? NO_CONDITION,
        explanation: explanation && readBlocks(explanation, context),
      }),
    };
  });
}

function findOption(
  keys: Mapping,
  answer: Inline[],
  options: Inline[][],
  isWhole: boolean,
  { findings }: Context,
) {
  const [typed, written] = [scalarIn(keys, 'answer'), scalarsIn(keys, 'options')];
  if (!typed || isUnsure(keys, 'options')) return undefined;
  const texts = options.map(plainText);
  const twice = written.find((_, index) => texts[index] !== '' && texts.indexOf(texts[index] ?? '') < index);
  if (twice && isWhole) {
    findings.report('bad-options', twice, `The option ${quote(twice.text)} is there twice.`, {
      hint: 'Remove one of them.',
    });
  }
  const wanted = plainText(answer);
  if (texts.includes(wanted)) return texts.indexOf(wanted);
  const alike = texts.flatMap((text, index) =>
    fold(text) !== '' && fold(text) === fold(wanted) ? [index] : [],
  );
  if (alike.length === 1) return alike[0];
  const choices = written.map((option) => option.text);
  const advice = didYouMean(
    nearest(typed.text, choices),
    `Add it to the options, or make it one of them: ${listed(choices.map(quote), 'or')}.`,
  );
  const hasFailed = findings.diagnostics.some((one) => one.severity === 'error');
  if (isWhole || !hasFailed) {
    findings.report('bad-options', typed, `The answer ${quote(typed.text)} is not among the options.`, {
      hint: advice.hint,
    });
  }
  return undefined;
}

export function readPenalty({ settings, findings }: Context): Case['penalty'] {
  const keys = mappingIn(settings, 'penalty');
  if (!keys) return undefined;
  const lacking = [
    ...(settings.entries.has('actions') ? [] : ['"actions"']),
    ...(itemsIn(settings, 'questions').length > 0 ? [] : ['"questions"']),
  ];
  if (lacking.length > 0 && !settings.incomplete) {
    const message = `A penalty takes points for actions, but this case has no ${listed(lacking, 'and no')}.`;
    findings.report('misused-key', settings.entries.get('penalty')?.key ?? keys, message, {
      hint: `Add ${listed(lacking)}, or remove "penalty".`,
    });
  }
  return { after: numberIn(keys, 'after') ?? 0, points: numberIn(keys, 'points') ?? 0 };
}

export function readRatings(questions: Question[], context: Context): Rating[] {
  const { settings, findings } = context;
  const written = mappingsIn(settings, 'ratings');
  const ratings = written.flatMap((keys) => {
    const points = readRange(keys, 'points', findings);
    const text = readBlocks(scalarIn(keys, 'text'), context);
    return points ? [{ points, text, at: placeOfKey(keys, 'points') }] : [];
  });
  const asked = itemsIn(settings, 'questions');
  const isTotalSure =
    asked.length > 0
      ? asked.every((keys) => keys.type === 'mapping' && !isUnsure(keys, 'points'))
      : !isUnsure(settings, 'questions');
  if (
    ratings.length > 0 &&
    ratings.length === itemsIn(settings, 'ratings').length &&
    isTotalSure &&
    !settings.incomplete
  ) {
    checkCoverage(
      ratings,
      questions.reduce((total, question) => total + question.points, 0),
      context,
    );
  }
  return ratings.map(({ points, text }) => ({ points, text }));
}

function checkCoverage(
  ratings: { points: Range; at: Place }[],
  total: number,
  { settings, findings }: Context,
): void {
  const gaps: Range[] = [];
  const beyond: Place[] = [];
  let highest: { points: Range; at: Place } | undefined;
  for (const rating of [...ratings].sort((a, b) => a.points.from - b.points.from)) {
    const { from, to } = rating.points;
    const next = (highest?.points.to ?? -1) + 1;
    if (from > total) beyond.push(rating.at);
    else if (highest && from < next) {
      findings.report(
        'bad-ratings',
        rating.at,
        `A score of ${from} has two ratings: this one, and the one at ${whereIs(highest.at)}.`,
        {
          hint: `Change the points, so that every score from 0 to ${total} is in exactly one.`,
          related: { at: highest.at, message: 'This rating covers it too.' },
        },
      );
      return;
    } else {
      if (from > next) gaps.push({ from: next, to: from - 1 });
      if (to >= next) highest = rating;
    }
  }
  const next = (highest?.points.to ?? -1) + 1;
  if (next <= total) gaps.push({ from: next, to: total });
  if (gaps.length > 0) {
    const scores = listed(
      gaps.map(({ from, to }) => (from === to ? `${from}` : `${from} to ${to}`)),
      'or',
    );
    findings.report(
      'bad-ratings',
      settings.entries.get('ratings')?.key ?? settings,
      `No rating covers a score of ${scores}.`,
      {
        hint: `The questions add up to ${total}, and every score from 0 to that needs a rating. Add one, or widen one.`,
      },
    );
    return;
  }
  for (const at of beyond) {
    findings.report('ignored-key', at, `Nobody can get this rating: the questions add up to ${total}.`, {
      hint: 'Remove it, or give the questions more points.',
    });
  }
}

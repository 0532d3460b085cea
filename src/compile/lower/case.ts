// The second half of compiling a case: from declared names to the model.
import type { Card, Case, Solution } from '../../model/bundle.js';
import { quote } from '../../parse/findings.js';
import type { CompiledCase } from '../compiled.js';
import { findFrozenCards, keepMarks, reportLostNumbers } from '../edition/keep.js';
import { keyOfDraft } from '../edition/match.js';
import { referenceIn } from '../names/names.js';
import { entriesIn, isUnsure, mappingIn, numberIn, present, scalarIn, valueIn } from '../schema/fields.js';
import { readBlocks, readLine } from '../text/text.js';
import { readAbout, readUrl } from './about.js';
import { readAllowances } from './allow.js';
import { readSide } from './board.js';
import { readCard, stopCard } from './cards/card.js';
import { checkBudget, checkCard, placeCard } from './cards/card-rules.js';
import { numberCards } from './cards/numbering.js';
import type { AddedStop } from './cards/places.js';
import type { Context } from './context.js';
import { readExpectations } from './expectations.js';
import { type Person, readAccusation } from './finale/accusation.js';
import { readPenalty, readQuestions, readRatings } from './finale/questions.js';
import { readColour } from './look/colour.js';
import { dressCards } from './look/look.js';
import { originsOf } from './origins.js';
import type { OpenCase, Surroundings } from './read-case.js';
import { checkDeductions, readCondition } from './rules/conditions.js';
import { readMisses } from './rules/look-ups.js';
import { readScript } from './rules/script.js';
import { readSupply } from './rules/tokens.js';

/** After an error the model has holes, and is good only for finding further errors. */
export function lowerCase(
  { context, board }: OpenCase,
  around: Surroundings,
): Omit<CompiledCase, 'earlier'> & { persons: Person[] } {
  const { pack, earlier } = around;
  const { settings, drafts, place, names, clock, findings } = context;
  const cards = readCards(context);
  const look = dressCards(cards, context, around, board);
  const persons = personsIn(cards, context);
  // A card whose kind is in doubt may be a person, whom later cases name.
  for (const draft of drafts) if (draft.doubtful) findings.unread.push(draft.id);
  const asked = readQuestions(context);
  const questions = asked.map(({ question }) => question);
  const accusation = readAccusation(cards, [...earlier, ...persons], context);
  const { players, age, minutes, language } = pack?.about ?? {};
  const { id, title, ...about } = readAbout(settings, findings);
  const model: Case = present({
    id,
    title,
    players,
    age,
    minutes,
    language,
    ...about,
    place,
    colour: readColour(settings, place, findings),
    intro: readBlocks(scalarIn(settings, 'intro'), context),
    actions: numberIn(settings, 'actions') ?? null,
    hours: clock.hours,
    hourLabels: clock.labels.some((label, hour) => label !== clock.hours[hour]) ? clock.labels : undefined,
    discs: readSupply(mappingIn(settings, 'discs'), 'discs', findings),
    tokens: context.tokens.length > 0 ? context.tokens : undefined,
    endsWhen: readCondition(settings, 'endsWhen', context),
    misses: readMisses(context),
    start: readScript(mappingIn(settings, 'start'), context),
    cards,
    earlierPersons: earlier.map((person) => person.card),
    decks: context.decks,
    locations: context.locations,
    facts: [...names.byId.values()]
      .filter((named) => named.type === 'fact')
      .map(({ id }) => present({ id, packMark: pack?.carry.find((carried) => carried.id === id)?.mark })),
    board: board.sides,
    side: readSide(settings, board, findings),
    questions,
    ratings: readRatings(questions, context),
    penalty: readPenalty(context),
    url: readUrl(settings, findings),
    accusation: accusation?.open,
    words: context.words,
    solution: present({
      answers: asked.map(({ answer }) => answer),
      accusation: accusation?.secret,
      facts: readFactTexts(context),
    }),
    look,
  });
  const expectations = readExpectations(around.files, context);
  checkDeductions(context);
  keepMarks(model.facts, context);
  const allowances = [
    ...readAllowances(settings, undefined, findings),
    ...drafts.flatMap((draft) => readAllowances(draft.keys, draft.id, findings)),
  ];
  const freezing = () => ({
    edition: context.edition,
    packEdition: pack?.edition,
    keys: new Map(drafts.map((draft) => [draft.id, keyOfDraft(draft)])),
  });
  return {
    model,
    freezing,
    expectations,
    deductions: context.deductions.all(),
    origins: originsOf(settings, drafts, earlier),
    allowances,
    persons,
  };
}

/** One card for each draft, in the same order, and then the stop cards that the compiler adds. */
function readCards(context: Context): Card[] {
  const { drafts, names } = context;
  for (const draft of drafts) placeCard(draft, context);
  names.numbersUnsure ||= drafts.some((draft) => draft.doubtful);
  findFrozenCards(context);
  const stops = numberCards(context);
  reportLostNumbers(
    stops.map(({ id }) => id),
    context,
  );
  for (const stop of stops) declareStop(stop, context);
  for (const draft of drafts) checkCard(draft, context);
  checkBudget(context);
  return [
    ...drafts.map((draft) => readCard(draft, context)),
    ...stops.map((stop) => stopCard(stop, context)),
  ];
}

function declareStop(stop: AddedStop, { names, settings, findings }: Context): void {
  const other = names.byId.get(stop.id);
  if (!other)
    names.byId.set(stop.id, {
      type: 'card',
      id: stop.id,
      at: settings.source.place(0, 0),
      explicit: true,
      card: stop,
    });
  else if (!names.numbersUnsure) {
    const message = `The name ${quote(stop.id)} is used twice: here, and for the stop card that Casewright adds at ${stop.number}.`;
    findings.report('duplicate-name', other.at, message, { hint: 'Choose another name.' });
  }
}

function personsIn(cards: Card[], { drafts, names, place }: Context): Person[] {
  return drafts.flatMap((draft, index) => {
    const [card, named] = [cards[index], names.byId.get(draft.id)];
    if (card?.kind !== 'person' || named?.type !== 'card' || named.card !== draft) return [];
    const at = valueIn(draft.keys, 'letters') ?? draft.written.title;
    return { card, named, at, place, doubtful: draft.doubtful || isUnsure(draft.keys, 'letters') };
  });
}

function readFactTexts(context: Context): Solution['facts'] {
  return entriesIn(context.settings, 'facts').flatMap(({ key, value }) => {
    const fact = context.names.find(referenceIn(key), 'facts', ['fact']);
    return fact && value.type === 'scalar' ? { id: fact.id, text: readLine(value, context) } : [];
  });
}

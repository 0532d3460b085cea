// The finale with questions: each player answers in turn, then all see the answers and their scores.
import { useState } from 'preact/hooks';
import type { Case } from '../../../model/bundle.js';
import type { GivenAnswer, State } from '../../../runtime/state.js';
import type { QuestionsView } from '../../../runtime/view.js';
import { countTo } from '../parts/group.js';
import { Icon } from '../parts/icon.js';
import { QuestionField, RightAnswer } from '../parts/question.js';
import { useSay } from '../parts/setting.js';
import { rememberSheet, useSheet } from '../parts/sheet.js';
import type { Controls } from './controls.js';
import { Scores } from './result.js';

interface Props {
  sheet: QuestionsView;
  players: number;
  play: Controls['play'];
  storageKey: string;
}

export function sheetKey(storageKey: string, player: number): string {
  return `${storageKey}/sheet/${player}`;
}

/** Before an undo: if the last move handed a sheet in, its player finds it again as they wrote it. */
export function takeSheetBack(storageKey: string, { questions }: Case, { moves, answers }: State): void {
  const player = moves.at(-1)?.startsWith('answer ') && answers.at(-1)?.player;
  if (!player) return;
  const own = answers.filter((given) => given.player === player);
  const entries = questions.map((_, index) => ({
    text: own.find(({ question }) => question === index + 1)?.text ?? '',
  }));
  rememberSheet(sheetKey(storageKey, player), questions, entries);
}

export function Questions(props: Props) {
  const { sheet, players } = props;
  const player = countTo(players).find((one) => unanswered(sheet, one).length > 0);
  return player ? <AnswerForm key={player} player={player} {...props} /> : <Results {...props} />;
}

function unanswered({ questions, given }: QuestionsView, player: number) {
  return questions
    .map((question, index) => ({ question, index }))
    .filter(({ index }) => !given.some((one) => one.player === player && one.question === index + 1));
}

function AnswerForm({ sheet, players, player, play, storageKey }: Props & { player: number }) {
  const say = useSay();
  const key = sheetKey(storageKey, player);
  const [entries, write] = useSheet(key, sheet.questions);
  const [hasPhone, setHasPhone] = useState(players === 1);
  const name = say('screenPlayer', { number: player });
  if (!hasPhone) {
    return (
      <section class="panel task pass" aria-label={say('questions')}>
        <h2>{say('screenPassPhone', { player: name })}</h2>
        <button type="button" class="primary" onClick={() => setHasPhone(true)}>
          {say('screenTakePhone', { player: name })}
        </button>
      </section>
    );
  }

  const open = unanswered(sheet, player);
  const handIn = (event: Event) => {
    event.preventDefault();
    play(...open.map(({ index }) => `answer ${player} ${index + 1} ${entries[index]?.text}`));
  };
  return (
    <form class="panel task" aria-label={say('questions')} onSubmit={handIn}>
      <h2>
        {say('questions')}
        {players > 1 && ` · ${name}`}
      </h2>
      {open.map(({ question, index }) => (
        <QuestionField
          question={question}
          name={`question-${index}`}
          value={entries[index]?.text ?? ''}
          onValue={(text) => write(index, { text })}
        />
      ))}
      <button type="submit" class="primary">
        {say('screenHandIn')}
      </button>
    </form>
  );
}

function Results({ sheet, players, play }: Props) {
  const say = useSay();
  return (
    <section class="panel task" aria-label={say('answers')}>
      <h2>{say('answers')}</h2>
      {sheet.scores && <Scores scores={sheet.scores} />}
      {!sheet.scores && players > 1 && <p class="hint">{say('screenGatherRound')}</p>}
      {sheet.questions.map((question, index) => {
        const answer = sheet.answers?.[index];
        const said = sheet.given.filter((given) => given.question === index + 1);
        return (
          <div class={said.some(({ right }) => right === null) ? 'answer unmarked' : 'answer'}>
            {answer && <RightAnswer question={question} answer={answer} />}
            {said.map((given) => (
              <Given given={given} named={players > 1} play={play} />
            ))}
          </div>
        );
      })}
    </section>
  );
}

function Given({ given, named, play }: { given: GivenAnswer; named: boolean; play: Controls['play'] }) {
  const say = useSay();
  const { player, question, text, right } = given;
  return (
    <div class="given">
      <span class="hint">{named ? say('screenPlayer', { number: player }) : say('screenYourAnswer')}</span>
      <q dir="auto">{text}</q>
      {right === null ? (
        <span class="buttons">
          <button type="button" onClick={() => play(`mark ${player} ${question} right`)}>
            {say('screenRight')}
          </button>
          <button type="button" onClick={() => play(`mark ${player} ${question} wrong`)}>
            {say('screenWrong')}
          </button>
        </span>
      ) : (
        <span class={right ? 'badge good' : 'badge error'}>
          <Icon name={right ? 'tick' : 'close'} /> {say(right ? 'screenRight' : 'screenWrong')}
        </span>
      )}
    </div>
  );
}

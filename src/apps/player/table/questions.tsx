// The finale with questions: each player answers in turn, then all see the answers and their scores.
import { useState } from 'preact/hooks';
import type { GivenAnswer } from '../../../runtime/state.js';
import type { QuestionsView } from '../../../runtime/view.js';
import { countTo } from '../parts/group.js';
import { Icon } from '../parts/icon.js';
import { QuestionField, RightAnswer } from '../parts/question.js';
import { useSay } from '../parts/setting.js';
import { Prose } from '../parts/text.js';
import type { Controls } from './controls.js';

interface Props {
  sheet: QuestionsView;
  players: number;
  play: Controls['play'];
}

export function Questions(props: Props) {
  const { sheet, players } = props;
  const player = countTo(players).find((one) => unanswered(sheet, one).length > 0);
  return player ? <AnswerForm key={player} player={player} {...props} /> : <Results {...props} />;
}

function unanswered({ questions, given }: QuestionsView, player: number) {
  return questions
    .map((question, index) => ({ question, number: index + 1 }))
    .filter(({ number }) => !given.some((one) => one.player === player && one.question === number));
}

function AnswerForm({ sheet, players, player, play }: Props & { player: number }) {
  const say = useSay();
  const [texts, setTexts] = useState(new Map<number, string>());
  const open = unanswered(sheet, player);
  const handIn = (event: Event) => {
    event.preventDefault();
    play(...open.map(({ number }) => `answer ${player} ${number} ${texts.get(number)}`));
  };
  return (
    <form class="panel" aria-label={say('questions')} onSubmit={handIn}>
      <h2>
        {say('questions')}
        {players > 1 && ` · ${say('screenPlayer', { number: player })}`}
      </h2>
      {open.map(({ question, number }) => (
        <QuestionField
          question={question}
          name={`question-${number}`}
          value={texts.get(number) ?? ''}
          onValue={(text) => setTexts((earlier) => new Map(earlier).set(number, text))}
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
    <section class="panel" aria-label={say('answers')}>
      <h2>{say('answers')}</h2>
      {sheet.questions.map((question, index) => {
        const answer = sheet.answers?.[index];
        return (
          <div class="answer">
            {answer && <RightAnswer question={question} answer={answer} />}
            {sheet.given
              .filter((given) => given.question === index + 1)
              .map((given) => (
                <Given given={given} named={players > 1} play={play} />
              ))}
          </div>
        );
      })}
      <div role="status">
        {sheet.scores?.map(({ player, points, total, rating }) => (
          <div class="score">
            <h3>
              {players > 1 && `${say('screenPlayer', { number: player })}: `}
              {say('screenScore', { points, total })}
            </h3>
            {rating && <Prose text={rating} />}
          </div>
        ))}
      </div>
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

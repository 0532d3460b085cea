// The pages behind the QR codes of a printed case. Each player has them on a phone of their own.
import { useEffect, useRef, useState } from 'preact/hooks';
import { plainText } from '../../../model/text.js';
import { say } from '../../../model/words.js';
import type { Quiz, QuizContents } from '../../../output/site/contents.js';
import { Dressed } from '../parts/look.js';
import { QuestionField, RightAnswer } from '../parts/question.js';
import { SettingContext } from '../parts/setting.js';
import { useSheet } from '../parts/sheet.js';
import { isAllKept, recall, remember } from '../parts/storage.js';
import { Prose } from '../parts/text.js';
import { useEdition } from './language.js';

interface SheetProps {
  quiz: Quiz;
  storageKey: string;
}

export function QuizPage({ page, storageKey, root, editions }: QuizContents) {
  const [quiz, languageSwitch] = useEdition(editions);
  const Sheet = page === 'questions' ? Questions : Spoilers;
  return (
    <SettingContext.Provider value={{ ...quiz, root }}>
      <Dressed kase={quiz}>
        <main class="quiz panel">
          <header>
            <div>
              <p class="eyebrow" dir="auto">
                {quiz.title}
              </p>
              <h1>{say(quiz, page)}</h1>
            </div>
            {languageSwitch}
          </header>
          <Sheet quiz={quiz} storageKey={storageKey} />
        </main>
      </Dressed>
    </SettingContext.Provider>
  );
}

function Questions({ quiz, storageKey }: SheetProps) {
  const [entries, write] = useSheet(`${storageKey}/answers`, quiz.questions);
  return (
    <>
      {quiz.questions.map((question, index) => (
        <QuestionField
          question={question}
          name={`question-${index}`}
          value={entries[index]?.text ?? ''}
          onValue={(text) => write(index, { text })}
        />
      ))}
      {isAllKept() && <p class="hint">{say(quiz, 'screenNotesStay')}</p>}
    </>
  );
}

function Spoilers(props: SheetProps) {
  const [revealed, setRevealed] = useState(false);
  if (revealed) return <Answers {...props} />;
  return (
    <>
      <p>{say(props.quiz, 'screenSpoilers')}</p>
      <button type="button" class="primary" onClick={() => setRevealed(true)}>
        {say(props.quiz, 'screenShowAnswers')}
      </button>
    </>
  );
}

function Answers({ quiz, storageKey }: SheetProps) {
  const { questions, answers = [], ratings = [], penalty } = quiz;
  const [entries, write] = useSheet(`${storageKey}/answers`, questions);
  const [spent, setSpent] = useState(() => Number(recall(`${storageKey}/spent`)) || 0);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => list.current?.focus({ preventScroll: true }), []);

  const right = entries.map(
    (entry, index) => entry.right ?? entry.text === plainText(answers[index]?.answer ?? []),
  );
  const total = questions.reduce((sum, question) => sum + question.points, 0);
  const earned = questions.reduce((sum, question, index) => sum + (right[index] ? question.points : 0), 0);
  const lost = penalty ? Math.max(0, spent - penalty.after) * penalty.points : 0;
  const points = Math.max(0, earned - lost);
  const rating = ratings.find((one) => one.points.from <= points && points <= one.points.to);
  function spend(actions: number): void {
    remember(`${storageKey}/spent`, actions);
    setSpent(actions);
  }

  return (
    <>
      <div ref={list} tabIndex={-1}>
        <h2 class="unseen">{say(quiz, 'questions')}</h2>
        {questions.map((question, index) => {
          const text = entries[index]?.text ?? '';
          return (
            <div class="answer">
              {answers[index] && <RightAnswer question={question} answer={answers[index]} />}
              {text && (
                <p class="given">
                  <span class="hint">{say(quiz, 'screenYourAnswer')}</span> <q dir="auto">{text}</q>
                </p>
              )}
              <label class="option">
                <input
                  type="checkbox"
                  checked={right[index]}
                  onChange={() => write(index, { text, right: !right[index] })}
                />
                {say(quiz, 'screenHadItRight')}
              </label>
            </div>
          );
        })}
      </div>
      {penalty && (
        <label class="field">
          {say(quiz, 'screenSpent')}
          <input
            type="number"
            min={0}
            value={spent || ''}
            onInput={(event) => spend(Math.floor(Number(event.currentTarget.value)))}
          />
        </label>
      )}
      <div class="score" role="status">
        <h3>{say(quiz, 'screenScore', { points, total })}</h3>
        {lost > 0 && <p class="hint">{say(quiz, 'screenPenalty', { points: lost })}</p>}
        {rating && <Prose text={rating.text} />}
      </div>
    </>
  );
}

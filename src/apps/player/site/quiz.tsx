// The pages behind the QR codes of a printed case. Each player has them on a phone of their own.
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { plainText } from '../../../model/text.js';
import { say } from '../../../model/words.js';
import type { AnswerContents, QuestionContents } from '../../../output/site/contents.js';
import { caseColours } from '../parts/colour.js';
import { QuestionField, RightAnswer } from '../parts/question.js';
import { SettingContext } from '../parts/setting.js';
import { recallTexts, remember } from '../parts/storage.js';
import { Prose } from '../parts/text.js';

function Sheet({ quiz, children }: { quiz: QuestionContents | AnswerContents; children: ComponentChildren }) {
  return (
    <SettingContext.Provider value={quiz}>
      <main class="quiz panel" style={caseColours(quiz.colour)}>
        <header>
          <p class="eyebrow" dir="auto">
            {quiz.title}
          </p>
          <h1>{say(quiz, quiz.page)}</h1>
        </header>
        {children}
      </main>
    </SettingContext.Provider>
  );
}

function written({ key, questions }: QuestionContents | AnswerContents): string[] {
  const texts = recallTexts(`${key}/answers`);
  return questions.map((_, index) => texts[index] ?? '');
}

export function QuestionPage(quiz: QuestionContents) {
  const [texts, setTexts] = useState(() => written(quiz));
  // At once, because the page may be left before it is painted again.
  useLayoutEffect(() => void remember(`${quiz.key}/answers`, texts), [texts]);
  return (
    <Sheet quiz={quiz}>
      {quiz.questions.map((question, index) => (
        <QuestionField
          question={question}
          name={`question-${index}`}
          value={texts[index] ?? ''}
          onValue={(text) => setTexts((earlier) => earlier.with(index, text))}
        />
      ))}
      <p class="hint">{say(quiz, 'screenNotesStay')}</p>
    </Sheet>
  );
}

export function AnswerPage(quiz: AnswerContents) {
  const [revealed, setRevealed] = useState(false);
  if (revealed) return <Answers {...quiz} />;
  return (
    <Sheet quiz={quiz}>
      <p>{say(quiz, 'screenSpoilers')}</p>
      <button type="button" class="primary" onClick={() => setRevealed(true)}>
        {say(quiz, 'screenShowAnswers')}
      </button>
    </Sheet>
  );
}

function Answers(quiz: AnswerContents) {
  const texts = written(quiz);
  const [right, setRight] = useState(
    quiz.answers.map(({ answer }, index) => plainText(answer) === texts[index]),
  );
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => list.current?.focus({ preventScroll: true }), []);

  const total = quiz.questions.reduce((sum, question) => sum + question.points, 0);
  const points = quiz.questions.reduce(
    (sum, question, index) => sum + (right[index] ? question.points : 0),
    0,
  );
  const rating = quiz.ratings.find((one) => one.points.from <= points && points <= one.points.to);
  return (
    <Sheet quiz={quiz}>
      <div ref={list} tabIndex={-1}>
        {quiz.questions.map((question, index) => (
          <div class="answer">
            {quiz.answers[index] && <RightAnswer question={question} answer={quiz.answers[index]} />}
            {texts[index] && (
              <p class="given">
                <span class="hint">{say(quiz, 'screenYourAnswer')}</span> <q dir="auto">{texts[index]}</q>
              </p>
            )}
            <label class="option">
              <input
                type="checkbox"
                checked={right[index]}
                onChange={() => setRight(right.with(index, !right[index]))}
              />
              {say(quiz, 'screenHadItRight')}
            </label>
          </div>
        ))}
      </div>
      <div class="score" role="status">
        <h3>{say(quiz, 'screenScore', { points, total })}</h3>
        {rating && <Prose text={rating.text} />}
      </div>
    </Sheet>
  );
}

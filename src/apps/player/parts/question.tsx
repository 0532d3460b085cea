import type { Question } from '../../../model/bundle.js';
import { plainText } from '../../../model/text.js';
import type { QuestionsView } from '../../../runtime/view.js';
import { useSay } from './setting.js';
import { Line, Prose } from './text.js';

interface FieldProps {
  question: Question;
  /** Unique on the page. */
  name: string;
  value: string;
  onValue(value: string): void;
}

/** A question, with its options or a line to write on. */
export function QuestionField({ question, name, value, onValue }: FieldProps) {
  const say = useSay();
  return (
    <fieldset class="question">
      <legend dir="auto">
        <Line text={question.ask} />
        <span class="hint"> {say('screenPoints', { points: question.points })}</span>
      </legend>
      {question.options?.map((option) => (
        <label class="option">
          <input
            type="radio"
            name={name}
            required
            checked={value === plainText(option)}
            onChange={() => onValue(plainText(option))}
          />
          <span dir="auto">
            <Line text={option} />
          </span>
        </label>
      )) ?? (
        <input
          type="text"
          aria-label={plainText(question.ask)}
          placeholder={say('screenYourAnswer')}
          autocomplete="off"
          required
          pattern=".*\S.*"
          value={value}
          onInput={(event) => onValue(event.currentTarget.value)}
        />
      )}
    </fieldset>
  );
}

type ShownAnswer = NonNullable<QuestionsView['answers']>[number];

export function RightAnswer({ question, answer }: { question: Question; answer: ShownAnswer }) {
  return (
    <>
      <h3 dir="auto">
        <Line text={question.ask} />
      </h3>
      <p class="right-answer" dir="auto">
        <Line text={answer.answer} />
      </p>
      <Prose text={answer.explanation} />
    </>
  );
}

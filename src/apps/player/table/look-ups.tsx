// Finding a card by naming it: with a code, or with two cards. And the hints for doing so.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Case } from '../../../model/bundle.js';
import { foldCode } from '../../../model/names.js';
import { hintFor } from '../../../runtime/look-ups.js';
import type { LookUpsView, PlayerView } from '../../../runtime/view.js';
import { Dialog } from '../parts/dialog.js';
import { countTo } from '../parts/group.js';
import { Icon } from '../parts/icon.js';
import { useSay } from '../parts/setting.js';
import { Line } from '../parts/text.js';
import type { Controls } from './controls.js';

interface Props {
  kase: Case;
  view: PlayerView;
  controls: Controls;
  seal(code: string): string;
}

type Opened = Props & { onClose(): void };

export function LookUps(props: Props) {
  const say = useSay();
  const { codes, pairs, puzzles = [] } = props.view.lookUps ?? {};
  const ways = [
    { offered: codes, icon: 'key', word: 'screenEnterCode', Way: EnterCode },
    { offered: pairs, icon: 'pair', word: 'screenCombine', Way: Combine },
    { offered: puzzles.length > 0, icon: 'hint', word: 'screenHints', Way: Hints },
  ] as const;
  const [opened, open] = useState<string>();
  return (
    <>
      {ways
        .filter(({ offered }) => offered)
        .map(({ icon, word, Way }) => (
          <>
            <button type="button" onClick={() => open(word)}>
              <Icon name={icon} /> {say(word)}
            </button>
            {opened === word && <Way {...props} onClose={() => open(undefined)} />}
          </>
        ))}
    </>
  );
}

interface AttemptProps extends Opened {
  /** Undefined until the players have given enough for one. */
  move: string | undefined;
  children: ComponentChildren;
}

function Attempt({ move, view, controls, onClose, children }: AttemptProps) {
  const say = useSay();
  const [refused, setRefused] = useState<{ move: string; isRead: boolean }>();
  const missCost = view.lookUps?.missCost ?? 0;
  function attempt(event: Event): void {
    event.preventDefault();
    if (move === undefined) return;
    const refusal = controls.lookUp(move);
    if (refusal)
      setRefused({ move, isRead: refusal.reason === 'already-read' || refusal.reason === 'discarded' });
    else onClose();
  }
  return (
    <form onSubmit={attempt}>
      {children}
      <p role="status" class="hint">
        {refused && refused.move === move ? (
          <strong>{say(refused.isRead ? 'screenFoundBefore' : 'screenNotYet')}</strong>
        ) : (
          missCost > 0 && say('screenMissCosts', { count: missCost })
        )}
      </p>
      <button type="submit" class="primary" disabled={move === undefined}>
        {say('screenTry')}
      </button>
    </form>
  );
}

function EnterCode(props: Opened) {
  const say = useSay();
  const [code, setCode] = useState('');
  return (
    <Dialog title={say('screenEnterCode')} kind="for-typing" onClose={props.onClose}>
      <Attempt move={foldCode(code) ? `enter ${props.seal(code)}` : undefined} {...props}>
        <label class="field">
          {say('screenCode')}
          <input
            type="text"
            dir="auto"
            autofocus
            autocomplete="off"
            autocorrect="off"
            autocapitalize="characters"
            spellcheck={false}
            enterkeyhint="go"
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
      </Attempt>
    </Dialog>
  );
}

function Combine(props: Opened) {
  const say = useSay();
  const [pair, setPair] = useState<string[]>([]);
  // A third card takes the place of the second, so that one card can be tried with several.
  const toggle = (number: string) =>
    setPair(pair.includes(number) ? pair.filter((one) => one !== number) : [...pair.slice(0, 1), number]);
  return (
    <Dialog title={say('screenCombine')} onClose={props.onClose}>
      <Attempt move={pair.length === 2 ? `combine ${pair.join(' ')}` : undefined} {...props}>
        <fieldset class="question">
          <legend>{say('screenPickTwo')}</legend>
          {props.view.read.toReversed().map(({ visible: { number }, hidden }) => (
            <label class="option">
              <input type="checkbox" checked={pair.includes(number)} onChange={() => toggle(number)} />
              <span class="hint">{number}</span> <span dir="auto">{hidden?.title}</span>
            </label>
          ))}
        </fieldset>
      </Attempt>
    </Dialog>
  );
}

function Hints({ kase, view, onClose }: Opened) {
  const say = useSay();
  return (
    <Dialog title={say('screenHints')} onClose={onClose}>
      <p class="hint">{say('screenRuleHints')}</p>
      {view.lookUps?.puzzles.map((puzzle) => (
        <Puzzle key={puzzle.number} kase={kase} puzzle={puzzle} />
      ))}
    </Dialog>
  );
}

function Puzzle({ kase, puzzle }: { kase: Case; puzzle: LookUpsView['puzzles'][number] }) {
  const say = useSay();
  const [shown, setShown] = useState(0);
  const { number, caption = [say('screenPuzzle', { number })], hints } = puzzle;
  return (
    <div class="puzzle">
      <h3 dir="auto">
        <Line text={caption} />
      </h3>
      <ol class="prose" aria-live="polite">
        {countTo(shown).map((hint) => (
          <li dir="auto">
            <Line text={hintFor(kase, number, hint) ?? []} />
          </li>
        ))}
      </ol>
      {shown < hints && (
        <button type="button" onClick={() => setShown(shown + 1)}>
          {say('screenShowHint', { number: shown + 1, total: hints })}
        </button>
      )}
    </div>
  );
}

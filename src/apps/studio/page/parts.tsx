// Small pieces that several views use.
import type { ComponentChildren } from 'preact';
import type { Span } from '../../../diagnostics/diagnostic.js';
import { otherSubjectsOf, subjectsOf } from '../../../insight/subjects.js';
import type { Case } from '../../../model/bundle.js';
import { indexOf } from '../../../model/cards.js';
import type { Verdict } from '../../../prove/verdict.js';
import { Icon, type IconName } from '../../player/parts/icon.js';
import type { Asked } from './ask.js';
import { useDesk } from './desk.js';
import { visit } from './plays.js';
import { inspecting, linkTo } from './route.js';
import { MEANINGS } from './terms.js';

export function plural(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

interface PageProps {
  title: string;
  about: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, about, tools, children }: PageProps) {
  return (
    <div class="page">
      <header class="page-head">
        <div>
          <h2>{title}</h2>
          <p class="hint">{about}</p>
        </div>
        {tools}
      </header>
      {children}
    </div>
  );
}

/** A card by number and title, or a fact by its name. It opens the inspector. */
export function NameLink({ name }: { name: string }) {
  const card = indexOf(useDesk().kase).find(name);
  return (
    <a class="name" href={linkTo(inspecting(`${card ? 'card' : 'fact'}:${name}`))}>
      {card && <span class="number">{card.number}</span>} {card?.title ?? name}
    </a>
  );
}

export function subjectName(kase: Case, key: string): string {
  return (
    [...subjectsOf(kase), ...otherSubjectsOf(kase)].find((subject) => subject.key === key)?.title ??
    key.slice(key.indexOf(':') + 1)
  );
}

export function SubjectLink({ subject }: { subject: string }) {
  const { kase } = useDesk();
  if (subject.startsWith('card:')) return <NameLink name={subject.slice('card:'.length)} />;
  return (
    <a class="name" href={linkTo(inspecting(subject))}>
      {subjectName(kase, subject)}
    </a>
  );
}

export function Figure({
  label,
  value,
  aside,
}: {
  label: ComponentChildren;
  value: string | number;
  aside?: string;
}) {
  return (
    <div>
      <dt class="eyebrow">{label}</dt>
      <dd>
        {value} {aside && <span class="hint">{aside}</span>}
      </dd>
    </div>
  );
}

export function NameList({ names }: { names: string[] }) {
  return (
    <ul class="names">
      {names.map((name) => (
        <li>
          <NameLink name={name} />
        </li>
      ))}
    </ul>
  );
}

export function SourceLink({ span, onClick }: { span: Span; onClick?(): void }) {
  return (
    <a
      class="place"
      href={linkTo({ about: undefined, file: span.file, line: String(span.line) })}
      title={span.file}
      onClick={onClick}
    >
      {span.file.split('/').slice(-2).join('/')}:{span.line}
    </a>
  );
}

interface StepThroughProps {
  kase: string;
  play: string[];
  carried?: string[];
  /** What the play is, for the notice above the table. */
  title: string;
  label?: string;
}

export function StepThrough({ kase, play, carried, title, label }: StepThroughProps) {
  return (
    <button
      type="button"
      class="small"
      onClick={() => visit(kase, { moves: play, shown: 0, carried }, title)}
    >
      <Icon name="play" /> {label ?? `Step through ${plural(play.length, 'move')}`}
    </button>
  );
}

/** A move with its card's title and number, for as long as the case has that card. */
export function describeMove(kase: Case, move: string): string {
  const [verb = '', id = ''] = move.split(' ');
  const card = indexOf(kase).find(id);
  return card ? `${verb} ${card.title} (${card.number})` : move;
}

export function VerdictBadge({ verdict }: { verdict: Partial<Verdict> | undefined }) {
  if (verdict?.reachable === undefined) return null;
  if (verdict.reachable === 'undecided')
    return (
      <span class="badge warning" title={MEANINGS.undecided}>
        Undecided
      </span>
    );
  if (!verdict.reachable) return <span class="badge error">Unreachable</span>;
  if (verdict.softLocks?.length)
    return (
      <span class="badge note" title={MEANINGS['soft-lock']}>
        Can be lost
      </span>
    );
  return (
    <span class="badge good" title={MEANINGS.reachable}>
      Reachable
    </span>
  );
}

interface AwaitedProps<Answer> {
  asked: Asked<Answer>;
  /** What is being done, for the time until the first answer. */
  doing: string;
  children(answer: Answer): ComponentChildren;
}

/** An answer from a worker. After an edit the old one stays, dimmed, until the new one is there. */
export function Awaited<Answer>({ asked, doing, children }: AwaitedProps<Answer>) {
  if (asked.failure) return <p class="notice error">{asked.failure}</p>;
  if (asked.answer === undefined) return <p class="hint busy">{doing}</p>;
  return (
    <div class="awaited" aria-busy={asked.waiting}>
      {children(asked.answer)}
    </div>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  /** A word of the label, to stand beside the icon. */
  word?: string;
  disabled?: boolean;
  onClick(): void;
}

/** Not truly disabled, which would drop the keyboard's focus at either end of a play. */
export function Tool({ icon, label, word, disabled, onClick }: ToolProps) {
  return (
    <button
      type="button"
      class="quiet"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      <Icon name={icon} /> {word}
    </button>
  );
}

// The parts of an explanation that only some subjects have: look-ups, tokens, carried facts and persons.
import type { ComponentChildren } from 'preact';
import { describeCount } from '../../../../insight/links.js';
import type { Explanation } from '../../../../insight/results.js';
import { isSubjectKey } from '../../../../insight/subjects.js';
import { NameList, SubjectLink } from '../parts.js';

export function Part({
  title,
  when,
  children,
}: {
  title: string;
  when: unknown;
  children: ComponentChildren;
}) {
  if (!when) return null;
  return (
    <section>
      <h3 class="eyebrow">{title}</h3>
      {children}
    </section>
  );
}

export function Particulars({
  subject,
  foundBy,
  counts,
  stock,
  carried,
  carriedFrom,
  mentions,
  holds,
  unsolvableWith,
}: Explanation) {
  const link = ({ key, name }: { key: string; name: string }) =>
    isSubjectKey(key) ? <SubjectLink subject={key} /> : name;
  return (
    <>
      <Part title="Found by" when={foundBy}>
        {foundBy?.code && <p>Entering {foundBy.code.map((code) => `“${code}”`).join(' or ')}</p>}
        {foundBy?.pair && <NameList names={foundBy.pair} />}
        {foundBy?.evidence && (
          <p>
            <span class="hint">Players can know it from</span> <code>{foundBy.evidence}</code>
          </p>
        )}
      </Part>
      <Part title="Stock" when={stock}>
        <p>
          Players start with {stock?.start}, of a supply of {stock?.supply}. In some play they hold as few as{' '}
          {stock?.least ?? 'an undecided number'}, and in some as many as{' '}
          {stock?.most ?? 'an undecided number'}.
        </p>
      </Part>
      <Part title={subject.kind === 'token' ? 'Changed by' : 'Tokens and discs'} when={counts?.length}>
        {counts?.map((count) => (
          <p>
            {subject.kind === 'token' && link(count)} <span class="hint">{describeCount(count)}</span>
          </p>
        ))}
      </Part>
      <Part title="Carried from" when={carriedFrom?.length}>
        <p>{carriedFrom?.join(', ')}</p>
      </Part>
      <Part title="Its route starts with" when={carried?.length}>
        <NameList names={carried ?? []} />
      </Part>
      <Part title="Unsolvable for players who bring" when={unsolvableWith?.length}>
        {unsolvableWith?.map((facts) => (facts.length > 0 ? <NameList names={facts} /> : <p>Nothing</p>))}
      </Part>
      <Part title="Mentioned in" when={mentions?.length}>
        {mentions?.map((mention) => (
          <p>{link(mention)}</p>
        ))}
      </Part>
      <Part title="Holds" when={holds?.length}>
        <NameList names={holds?.flatMap(({ id }) => id ?? []) ?? []} />
      </Part>
    </>
  );
}

// What real groups did, from the files that they exported from the playtest site.
import { describeGroup } from '../../../../insight/simulate/group-words.js';
import type { GroupResult, Playtests } from '../../../../insight/simulate/playtests.js';
import { recall, remember } from '../../../player/parts/storage.js';
import { useDesk } from '../desk.js';
import { NameLink, NameList, StepThrough, SubjectLink } from '../parts.js';
import { Watched } from '../watched.js';
import type { MovesFile } from './open-moves.js';

const shelves = new Map<string, Watched<MovesFile[]>>();

/** The files that have been opened. One may hold a whole pack, so the browser keeps them under its first case. */
export function gameFilesOf(kase: string): Watched<MovesFile[]> {
  const known = shelves.get(kase);
  if (known) return known;
  const kept = recall(`studio/${kase}/groups`);
  const isFile = (one: MovesFile) => typeof one?.name === 'string' && typeof one.text === 'string';
  const files = new Watched<MovesFile[]>(Array.isArray(kept) ? kept.filter(isFile) : []);
  files.subscribe((all) => remember(`studio/${kase}/groups`, all));
  shelves.set(kase, files);
  return files;
}

/** Every group's export has the same name, so only its text tells that a file has been opened before. */
export function withFiles(known: MovesFile[], added: MovesFile[]): MovesFile[] {
  const all = [...known];
  for (const { name, text } of added) {
    if (text !== '' && all.some((one) => one.text === text)) continue;
    all.push({ name: all.some((one) => one.name === name) ? `${name} (${all.length + 1})` : name, text });
  }
  return all;
}

export function Groups({ groups, skipped, unread, notes }: Playtests) {
  return (
    <div class="charts">
      <section class="panel wide" aria-label="Real groups">
        <h3>How each group did</h3>
        {groups.map((group) => (
          <Group group={group} />
        ))}
        {skipped.length > 0 && <p class="hint">No game of this case is in: {skipped.join(', ')}.</p>}
      </section>
      {groups.length > 0 && (
        <section class="panel" aria-label="Cards that nobody read">
          <h3>Cards that nobody read</h3>
          {unread.length > 0 ? (
            <NameList names={unread.map(({ id }) => id)} />
          ) : (
            <p class="hint">Every card was read.</p>
          )}
        </section>
      )}
      {notes.length > 0 && (
        <section class="panel" aria-label="Notes">
          <h3>Their notes, by card</h3>
          {notes.map(({ id, number, title, notes: left }) => (
            <div>
              <strong>{number ? <NameLink name={id} /> : title}</strong>
              {left.map(({ group, text }) => (
                <p class="message" dir="auto">
                  {text} <span class="hint">{group}</span>
                </p>
              ))}
            </div>
          ))}
        </section>
      )}
    </div>
  );
}

function Group({ group }: { group: GroupResult }) {
  const { kase } = useDesk();
  const { name, moves, carried, missedWithEvidence } = group;
  return (
    <div class="rows group">
      <p class="buttons">
        <strong>{name}</strong>
        <StepThrough kase={kase.id} play={moves} carried={carried} title={name} />
      </p>
      <p>{describeGroup(kase, group).join(' ')}</p>
      {missedWithEvidence.map((key) => (
        <p>
          <span class="badge warning">Missed with the evidence in hand</span> <SubjectLink subject={key} />
        </p>
      ))}
    </div>
  );
}

// Whether the case can still be solved from the moves on the table.
import { useState } from 'preact/hooks';
import { logicOf } from '../../../../model/logic/index.js';
import { Icon } from '../../../player/parts/icon.js';
import { recall, remember } from '../../../player/parts/storage.js';
import { useAnswer } from '../ask.js';
import { useDesk } from '../desk.js';
import { visit } from '../plays.js';

interface OutlookProps {
  moves: string[];
  carried: string[] | undefined;
}

export function Outlook(props: OutlookProps) {
  const { kase } = useDesk();
  // Off at first, because it spoils a play that is meant to be blind.
  const [wanted, setWanted] = useState(recall('studio/outlook') === true);
  const toggle = () => {
    remember('studio/outlook', !wanted);
    setWanted(!wanted);
  };
  return (
    <div class="buttons outlook">
      {logicOf(kase).evidence.length > 0 && (
        <>
          <span class="buttons" role="status">
            {wanted && <Opinion {...props} />}
          </span>
          <label class="buttons">
            <input type="checkbox" checked={wanted} onChange={toggle} /> Still solvable?
          </label>
        </>
      )}
    </div>
  );
}

function Opinion({ moves, carried }: OutlookProps) {
  const { kase, version } = useDesk();
  const { answer, waiting, failure } = useAnswer({ kind: 'outlook', version, moves, carried });
  if (failure) return <span class="badge warning">{failure}</span>;
  if (waiting || !answer) return <span class="badge busy">Proving</span>;
  if (answer.solvable === 'undecided') return <span class="badge warning">Undecided</span>;
  if (answer.solvable !== true) {
    return (
      <span class="badge error">
        <Icon name="close" /> No longer solvable
      </span>
    );
  }
  const { rest = [] } = answer;
  return (
    <>
      <span class="badge good">
        <Icon name="tick" /> {rest.length === 0 ? 'All evidence is in' : 'Solvable from here'}
      </span>
      {rest.length > 0 && (
        <button
          type="button"
          class="small"
          onClick={() =>
            visit(
              kase.id,
              { moves: [...moves, ...rest], shown: moves.length + 1, carried },
              'a way to the solution',
            )
          }
        >
          Show how
        </button>
      )}
    </>
  );
}

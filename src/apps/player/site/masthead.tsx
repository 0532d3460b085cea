import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { WordKey } from '../../../model/words.js';
import { Icon, type IconName } from '../parts/icon.js';
import { useSay } from '../parts/setting.js';
import { switchTheme } from '../parts/theme.js';

interface MastheadProps {
  title: string;
  /** Where in a pack the players are. */
  place: string | undefined;
  tools: { icon: IconName; word: WordKey; onClick(): void }[];
  children: ComponentChildren;
}

/** On a narrow screen its tools fold into a menu. */
export function Masthead({ title, place, tools, children }: MastheadProps) {
  const say = useSay();
  const [unfolded, setUnfolded] = useState(false);
  const use = (tool: () => void) => () => {
    setUnfolded(false);
    tool();
  };
  return (
    <header class="masthead">
      <h1 dir="auto">{title}</h1>
      {place && <span class="badge">{place}</span>}
      <button
        type="button"
        class="quiet menu"
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      >
        <Icon name={unfolded ? 'close' : 'menu'} /> {say('screenMenu')}
      </button>
      <div class="buttons">
        {tools.map(({ icon, word, onClick }) => (
          <button type="button" class="quiet" onClick={use(onClick)}>
            <Icon name={icon} /> {say(word)}
          </button>
        ))}
        <button type="button" class="quiet" title={say('screenTheme')} onClick={use(switchTheme)}>
          <Icon name="theme" /> <span class="in-menu">{say('screenTheme')}</span>
        </button>
        {children}
      </div>
    </header>
  );
}

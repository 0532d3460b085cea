// The two sides of a card. They are drawn from the runtime's faces alone, so they can give nothing away.
import { plainText } from '../../../model/text.js';
import type { HiddenSide, VisibleSide } from '../../../runtime/faces.js';
import { Icon } from './icon.js';
import { type Say, useSay } from './setting.js';
import { Line, Picture, Prose } from './text.js';

export function kindName({ kind, label }: Pick<VisibleSide, 'kind' | 'label'>, say: Say): string {
  return label ? say('labelled', { kind: say(kind), label }) : say(kind);
}

/** All that the visible side shows, for those who cannot see it. */
export function describeSide(side: VisibleSide, say: Say): string {
  const parts = [
    side.number,
    side.title ?? side.location ?? kindName(side, say),
    side.caption && plainText(side.caption),
    side.time,
    side.cost > 0 && say('screenCost', { cost: side.cost }),
    side.lock && plainText(side.lock),
  ];
  return parts.filter(Boolean).join(', ');
}

function Cost({ cost }: { cost: number }) {
  const say = useSay();
  const label = cost > 0 ? say('screenCost', { cost }) : say('screenFree');
  return (
    <span class="card-cost" role="img" aria-label={label} title={label}>
      <Icon name={cost > 0 ? 'hourglass' : 'arrow'} />
      {cost > 0 && cost}
    </span>
  );
}

/** Made of spans, because on the table it lies inside a button. */
export function CardBack({ side }: { side: VisibleSide }) {
  const say = useSay();
  const caption = side.caption ?? [side.title ?? side.location ?? kindName(side, say)];
  const namedBelow = side.caption && (side.location ?? (side.label && kindName(side, say)));
  return (
    <span class={`card card-back kind-${side.kind}`}>
      <span class="card-head">
        <span class="card-number">{side.number}</span>
        <Cost cost={side.cost} />
      </span>
      {side.image && <Picture path={side.image} />}
      <span class="card-middle">
        {side.time && <span class="card-time">{side.time}</span>}
        <span class="card-caption" dir="auto">
          <Line text={caption} />
        </span>
        {namedBelow && <span class="card-aside">{namedBelow}</span>}
        {side.district && <span class="card-aside card-district">{side.district}</span>}
        {side.exit && <span class="card-aside">{say('exit', { exit: side.exit })}</span>}
      </span>
      {side.lock && (
        <span class="card-lock">
          <Icon name="lock" />
          <span>
            <Line text={side.lock} />
          </span>
        </span>
      )}
    </span>
  );
}

interface BothSides {
  visible: VisibleSide;
  hidden: HiddenSide;
}

/** A card that has been read, small enough to keep its place on the table. */
export function CardThumb({ visible, hidden }: BothSides) {
  const say = useSay();
  const image = hidden.image ?? visible.image;
  const aside = visible.time ?? (visible.label && kindName(visible, say));
  return (
    <span class={`card card-thumb kind-${visible.kind}`}>
      <span class="card-head">
        <span class="card-number">{visible.number}</span>
        {visible.cost > 0 && <Cost cost={visible.cost} />}
      </span>
      {image && <Picture path={image} />}
      <span class="card-middle">
        <span class="card-caption" dir="auto">
          {hidden.title}
        </span>
        {aside && <span class="card-aside">{aside}</span>}
        <span class="card-opening" dir="auto">
          {openingOf(hidden)}
        </span>
      </span>
    </span>
  );
}

function openingOf({ text }: HiddenSide): string {
  return text.map((block) => ('children' in block ? plainText(block.children) : '')).join(' ');
}

export function CardFace({ visible, hidden }: BothSides) {
  const say = useSay();
  const about = [visible.location ?? kindName(visible, say), visible.time].filter(Boolean);
  const image = hidden.image ?? (visible.kind === 'person' ? visible.image : undefined);
  return (
    <article class={`card card-face kind-${visible.kind}`} aria-label={`${visible.number} ${hidden.title}`}>
      <header class="card-head">
        <span class="card-number">{visible.number}</span>
        <span class="card-kind">{about.join(' · ')}</span>
        {visible.cost > 0 && <Cost cost={visible.cost} />}
      </header>
      {image && <Picture path={image} />}
      <div class="card-body">
        <h3 dir="auto">{hidden.title}</h3>
        {hidden.emotion && <p class="card-emotion">{hidden.emotion}</p>}
        <Prose text={hidden.text} />
        {hidden.letters && (
          <p class="card-letters">
            {hidden.letters.map((letter) => (
              <span>{letter}</span>
            ))}
          </p>
        )}
      </div>
      <Instructions items={hidden.instructions} />
    </article>
  );
}

export function Instructions({ items }: { items: HiddenSide['instructions'] }) {
  if (items.length === 0) return null;
  return (
    <ul class="card-instructions">
      {items.map((sentence) => (
        <li dir="auto">
          <Line text={sentence} />
        </li>
      ))}
    </ul>
  );
}

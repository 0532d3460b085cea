// The two sides of a card. They are drawn from the runtime's faces alone, so they can give nothing away.
import type { ComponentChildren } from 'preact';
import { plainText } from '../../../model/text.js';
import type { HiddenSide, VisibleSide } from '../../../runtime/faces.js';
import { Icon } from './icon.js';
import { useWorn } from './look.js';
import { CluePicture, Picture } from './picture.js';
import { type Say, useAddress, useSay } from './setting.js';
import { Line, Prose } from './text.js';

export function kindName({ kind, label }: Pick<VisibleSide, 'kind' | 'label'>, say: Say): string {
  return label ? say('labelled', { kind: say(kind), label }) : say(kind);
}

/** All that the visible side shows, for those who cannot see it. */
export function describeSide(side: VisibleSide, say: Say): string {
  const parts = [
    side.number,
    side.title ?? side.location ?? kindName(side, say),
    side.caption && plainText(side.caption),
    side.imageAlt,
    side.time,
    side.cost > 0 && say('screenCost', { cost: side.cost }),
    side.price && plainText(side.price),
    side.lock && plainText(side.lock),
  ];
  return parts.filter(Boolean).join(', ');
}

function Cost({ cost }: { cost: number }) {
  const label = useSay()('screenCost', { cost });
  if (cost === 0) return null;
  return (
    <span class="card-cost" role="img" aria-label={label} title={label}>
      <Icon name="hourglass" />
      {cost}
    </span>
  );
}

/** Made of spans, because on the table it lies inside a button. */
export function CardBack({ side }: { side: VisibleSide }) {
  const say = useSay();
  const worn = useWorn(side.number);
  const caption = side.caption ?? [side.title ?? side.location ?? kindName(side, say)];
  const namedBelow = side.caption && (side.location ?? (side.label && kindName(side, say)));
  const fullArt = worn?.fullArt.visible ? side.image : undefined;
  const art = fullArt ?? worn?.back;
  const isFreeClue = side.kind === 'clue' && side.cost === 0 && !side.price;
  return (
    <span class={`card card-back kind-${side.kind}`} style={worn?.style}>
      {art && <Picture kind="art" path={art} alt={fullArt && side.imageAlt} />}
      <span class="card-head">
        <span class="card-number">{side.number}</span>
        {isFreeClue ? <span class="card-cost">{say('screenFree')}</span> : <Cost cost={side.cost} />}
      </span>
      {side.image && !fullArt && <Picture path={side.image} alt={side.imageAlt} />}
      <span class="card-middle">
        {side.time && <span class="card-time">{side.time}</span>}
        <span class="card-caption" dir="auto">
          <Line text={caption} />
        </span>
        {namedBelow && <span class="card-aside">{namedBelow}</span>}
        {side.district && <span class="card-aside card-district">{side.district}</span>}
        {side.exit && <span class="card-aside">{say('exit', { exit: side.exit })}</span>}
      </span>
      <Demand icon="token" text={side.price} />
      <Demand icon="lock" text={side.lock} />
    </span>
  );
}

function Demand({ icon, text }: { icon: 'token' | 'lock'; text: VisibleSide['lock'] }) {
  if (!text) return null;
  return (
    <span class="card-lock">
      <Icon name={icon} />
      <span>
        <Line text={text} />
      </span>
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
    <span class={`card card-thumb kind-${visible.kind}`} style={useWorn(visible.number)?.style}>
      <span class="card-head">
        <span class="card-number">{visible.number}</span>
        <Cost cost={visible.cost} />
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

/** `footer` stands in place of the instructions for a table of cardboard. */
export function CardFace({ visible, hidden, footer }: BothSides & { footer?: ComponentChildren }) {
  const say = useSay();
  const worn = useWorn(visible.number);
  const about = [visible.location ?? kindName(visible, say), visible.time].filter(Boolean);
  const { image, imageAlt } = !hidden.image && visible.kind === 'person' ? visible : hidden;
  const classes = ['card card-face', `kind-${visible.kind}`, worn?.fullArt.hidden && 'full-art'];
  return (
    <article
      class={classes.filter(Boolean).join(' ')}
      style={worn?.style}
      aria-label={`${visible.number} ${hidden.title}`}
    >
      {worn?.face && <Picture kind="art" path={worn.face} />}
      {worn?.frame && worn.frame !== 'none' && <Frame path={worn.frame} />}
      <div class="card-head">
        <span class="card-number">{visible.number}</span>
        <span class="card-kind">{about.join(' · ')}</span>
        <Cost cost={visible.cost} />
      </div>
      {image && <CluePicture path={image} alt={imageAlt} />}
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
      {footer ?? <Instructions items={hidden.instructions} />}
    </article>
  );
}

/** A card on a screen is as tall as its text, so its frame keeps its corners and stretches its sides. */
function Frame({ path }: { path: string }) {
  return (
    <span class="art frame" style={{ borderImageSource: `url(${JSON.stringify(useAddress()(path))})` }} />
  );
}

function Instructions({ items }: { items: HiddenSide['instructions'] }) {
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

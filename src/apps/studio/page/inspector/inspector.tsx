// The panel at the side, for one card, fact or goal, or for the source round one line.
import type { ComponentChildren } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Card } from '../../../../model/bundle.js';
import { indexOf, inInvestigation } from '../../../../model/cards.js';
import { hiddenSide, visibleSide } from '../../../../runtime/faces.js';
import { CardBack, CardFace } from '../../../player/parts/card.js';
import { Icon } from '../../../player/parts/icon.js';
import type { Source } from '../../protocol.js';
import { DeskContext, useDesk } from '../desk.js';
import { EditingContext } from '../editing/editing.js';
import { Excerpt } from '../excerpt.js';
import type { Live } from '../live.js';
import { SourceLink, subjectName } from '../parts.js';
import { go, linkTo, NO_INSPECTOR, type Route } from '../route.js';
import { Explanation } from './explanation.js';

const LINES_AROUND = 14;

export function Inspector({ route, live }: { route: Route; live: Live }) {
  const desk = useContext(DeskContext);
  const { about, file } = route;
  // A page that edits shows a line in its own source.
  const canEdit = useContext(EditingContext) !== undefined;
  if (file !== undefined && !canEdit) {
    const source = live.draft?.sources.find((one) => one.file === file);
    return (
      <Drawer title={file}>
        {source ? (
          <SourceAt source={source} line={Number(route.line) || 1} />
        ) : (
          <p class="hint">This file has no text to show.</p>
        )}
      </Drawer>
    );
  }
  if (about === undefined || !desk) return null;
  const card = about.startsWith('card:') ? indexOf(desk.kase).find(about.slice('card:'.length)) : undefined;
  return (
    <Drawer title={card?.title ?? subjectName(desk.kase, about)}>
      {card && <CardSource card={card} />}
      {card && <BothSides card={card} />}
      {(!card || inInvestigation(card)) && <Explanation key={about} subject={about} />}
    </Drawer>
  );
}

function Drawer({ title, children }: { title: string; children: ComponentChildren }) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const closeOnEscape = ({ key }: KeyboardEvent) =>
      key === 'Escape' && !document.querySelector('dialog[open]') && go(NO_INSPECTOR);
    addEventListener('keydown', closeOnEscape);
    return () => {
      removeEventListener('keydown', closeOnEscape);
      const focusIsLost =
        document.activeElement === document.body || element.current?.contains(document.activeElement);
      if (focusIsLost && (opener instanceof HTMLElement || opener instanceof SVGElement))
        opener.focus({ preventScroll: true });
    };
  }, []);
  useLayoutEffect(() => {
    // A search that steps through its matches keeps the keyboard.
    if (!(document.activeElement instanceof HTMLInputElement)) element.current?.focus();
    element.current?.scrollTo({ top: 0 });
  }, [title]);

  return (
    <aside class="inspector" aria-label="Inspector" ref={element} tabIndex={-1}>
      <header>
        <h2 dir="auto">{title}</h2>
        <button type="button" class="quiet" aria-label="Close the inspector" onClick={() => go(NO_INSPECTOR)}>
          <Icon name="close" />
        </button>
      </header>
      {children}
    </aside>
  );
}

function CardSource({ card }: { card: Card }) {
  const editing = useContext(EditingContext);
  const place = useDesk().places.get(card.id);
  return (
    <p class="buttons">
      <code>{card.id}</code>
      {editing && place && (
        <a
          href={linkTo({ ...NO_INSPECTOR, view: 'cards' })}
          onClick={() => editing.reveal({ ...place, column: 1 })}
        >
          Edit the card
        </a>
      )}
      {place && <SourceLink span={place} />}
    </p>
  );
}

/** The `data-` attributes let each side take a dropped picture. */
export function BothSides({ card }: { card: Card }) {
  const visible = visibleSide(useDesk().kase, card);
  return (
    <div class="sides">
      <figure data-key={`card:${card.id}`} data-picture="frontImage">
        <figcaption class="eyebrow">Visible side</figcaption>
        <CardBack side={visible} />
      </figure>
      <figure data-key={`card:${card.id}`}>
        <figcaption class="eyebrow">Hidden side</figcaption>
        <CardFace visible={visible} hidden={hiddenSide(card)} />
      </figure>
    </div>
  );
}

function SourceAt({ source, line }: { source: Source; line: number }) {
  const path = source.path.replace(/^\//, '').split(/[\\/]/).map(encodeURIComponent).join('/');
  return (
    <>
      <p class="buttons">
        <a href={`vscode://file/${path}:${line}`}>Open in VS Code</a>
        <button
          type="button"
          class="small"
          onClick={() => navigator.clipboard.writeText(`${source.path}:${line}`)}
        >
          Copy the path and line
        </button>
      </p>
      <Excerpt text={source.text} span={{ line }} around={LINES_AROUND} />
    </>
  );
}

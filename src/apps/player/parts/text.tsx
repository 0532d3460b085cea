// A designer's text becomes elements and text nodes here, and never passes through an HTML parser.
import type { ComponentChild } from 'preact';
import type { Block, Inline } from '../../../model/bundle.js';
import { CluePicture, Picture } from './picture.js';

const SAFE_LINK = /^(https?|mailto):/i;

export function Line({ text }: { text: Inline[] }) {
  return <>{text.map(inlineElement)}</>;
}

export function Prose({ text }: { text: Block[] }) {
  return (
    <div class="prose" dir="auto">
      {text.map(blockElement)}
    </div>
  );
}

function inlineElement(inline: Inline): ComponentChild {
  if (typeof inline === 'string') return inline;
  switch (inline.type) {
    case 'emphasis':
      return <em>{inline.children.map(inlineElement)}</em>;
    case 'strong':
      return <strong>{inline.children.map(inlineElement)}</strong>;
    case 'strike':
      return <s>{inline.children.map(inlineElement)}</s>;
    case 'code':
      return <code>{inline.text}</code>;
    case 'break':
      return <br />;
    case 'image':
      return <Picture kind={inline.icon ? 'inline-icon' : 'picture'} path={inline.src} alt={inline.alt} />;
    case 'mention':
      return <span class={`mention mention-${inline.of}`}>{inline.text}</span>;
    case 'link':
      if (!SAFE_LINK.test(inline.url)) return inline.children.map(inlineElement);
      return (
        <a href={inline.url} target="_blank" rel="noreferrer">
          {inline.children.map(inlineElement)}
        </a>
      );
  }
}

/** Only in a paragraph, since a line may lie inside a button or a label. */
function enlargeable(inline: Inline): ComponentChild {
  const isPicture = typeof inline !== 'string' && inline.type === 'image' && !inline.icon;
  return isPicture ? <CluePicture path={inline.src} alt={inline.alt} /> : inlineElement(inline);
}

function blockElement(block: Block): ComponentChild {
  switch (block.type) {
    case 'paragraph':
      return <p>{block.children.map(enlargeable)}</p>;
    case 'heading':
      return <h4>{block.children.map(inlineElement)}</h4>;
    case 'quote':
      return <blockquote>{block.blocks.map(blockElement)}</blockquote>;
    case 'code':
      return <pre>{block.text}</pre>;
    case 'table':
      return tableElement(block);
    case 'rule':
      return <hr />;
    case 'list': {
      const items = block.items.map((item) => <li>{item.map(blockElement)}</li>);
      return block.start === undefined ? <ul>{items}</ul> : <ol start={block.start}>{items}</ol>;
    }
  }
}

function tableElement({ align, head, rows }: Extract<Block, { type: 'table' }>): ComponentChild {
  const rowElement = (Cell: 'th' | 'td', cells: Inline[][]) => (
    <tr>
      {cells.map((cell, column) => (
        <Cell class={`align-${align[column]}`}>{cell.map(inlineElement)}</Cell>
      ))}
    </tr>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and the keyboard must reach it.
    <div class="wide-table" tabIndex={0}>
      <table>
        {head && <thead>{rowElement('th', head)}</thead>}
        <tbody>{rows.map((cells) => rowElement('td', cells))}</tbody>
      </table>
    </div>
  );
}

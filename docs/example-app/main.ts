// A whole player for a case with decks and questions. It shows only the view, which spoils nothing.
import bundle from 'case';
import pictures from 'case/pictures';
import {
  type CardView,
  lineToHtml,
  loadGame,
  type PlayerView,
  plainText,
  playerView,
  saveGame,
  startGame,
  stepText,
  textToHtml,
} from 'case/runtime';

const [kase] = bundle.cases;
const loaded = loadGame(kase, localStorage.getItem(kase.id));
let state = loaded.ok ? loaded.state : startGame(kase);

function play(move: string): void {
  const result = stepText(kase, state, move);
  if (result.ok) state = result.state;
  else alert(result.message);
  localStorage.setItem(kase.id, saveGame(state, kase));
  draw();
}

/** `html` comes only from `textToHtml` and `lineToHtml`, which escape what the designer wrote. */
function element(tag: string, html: string, ...children: Node[]): HTMLElement {
  const node = document.createElement(tag);
  node.innerHTML = html;
  node.append(...children);
  return node;
}

function button(label: string, onclick: () => void): HTMLElement {
  return Object.assign(element('button', lineToHtml([label])), { onclick });
}

function readCard({ hidden }: CardView): Node[] {
  if (!hidden) return [];
  const picture = hidden.image
    ? lineToHtml([{ type: 'image', src: hidden.image, alt: hidden.imageAlt ?? '' }], pictures)
    : '';
  const html = `<h2>${lineToHtml([hidden.title])}</h2>${picture}${textToHtml(hidden.text, pictures)}`;
  return [element('article', html)];
}

function investigation(view: PlayerView): Node[] {
  const buttons = view.moves.map((move) => {
    const card = [...view.faceDown, ...(view.choice ?? [])].find(({ visible }) =>
      move.endsWith(` ${visible.number}`),
    );
    const caption = card?.visible.caption;
    return button(caption ? plainText(caption) : move, () => play(move));
  });
  return [element('p', `Actions left: ${view.actions ?? 'any number'}`), ...buttons];
}

function finale({ questions: sheet }: PlayerView): Node[] {
  if (!sheet) return [];
  const [score] = sheet.scores ?? [];
  if (score)
    return [
      element('h2', `${score.points} of ${score.total}`),
      element('div', textToHtml(score.rating ?? [])),
    ];

  const next = sheet.questions[sheet.given.length];
  const answer = (text: string | null) => text && play(`answer 1 ${sheet.given.length + 1} ${text}`);
  if (next) {
    const options = next.options?.map(plainText).map((text) => button(text, () => answer(text)));
    const free = button('Answer', () => answer(prompt(plainText(next.ask))));
    return [element('h2', lineToHtml(next.ask)), ...(options ?? [free])];
  }
  const question = sheet.given.find(({ right }) => right === null)?.question ?? 1;
  const marks = ['right', 'wrong'].map((mark) =>
    button(`I was ${mark}`, () => play(`mark 1 ${question} ${mark}`)),
  );
  return [element('p', lineToHtml(sheet.answers?.[question - 1]?.answer ?? [])), ...marks];
}

function draw(): void {
  const view = playerView(kase, state);
  const next = element('nav', '', ...(view.over ? finale(view) : investigation(view)));
  const cards = [...view.read].reverse().flatMap(readCard);
  document.querySelector('main')?.replaceChildren(element('h1', lineToHtml([view.title])), next, ...cards);
}

draw();

// A tap changes what lies under the finger, so the second half of a double tap would make a move that
// nobody meant. Inside an element of the class `steady`, buttons therefore rest for a moment after each press.

const REST_MS = 400;

let last: { button: Element; at: number } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function pressedButton({ target }: Event): Element | undefined {
  return (target instanceof Element && target.closest('.steady button')) || undefined;
}

function onClick(event: MouseEvent): void {
  const button = pressedButton(event);
  if (!button) return;
  // The keyboard cannot slip onto another button, so it may be as quick as it likes between them.
  const couldBeSlip = event.detail > 0 || button === last?.button;
  // The events' own times count, because a slow phone may handle the second tap long after it was made.
  if (last && couldBeSlip && event.timeStamp - last.at < REST_MS) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  last = { button, at: event.timeStamp };
  document.documentElement.classList.add('resting');
  clearTimeout(timer);
  timer = setTimeout(() => document.documentElement.classList.remove('resting'), REST_MS);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter' && pressedButton(event)) event.preventDefault();
}

/** Calling it again changes nothing. */
export function steadyTaps(): void {
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKeyDown, { capture: true });
}

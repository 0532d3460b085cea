// What must hold of every screen on a phone.
import axe from 'axe-core';
import { expect } from 'vitest';
import { expectToFit } from '../../support/browser.js';

function faultsOfSize() {
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen');
  const hasText = (element) =>
    [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const sizeOf = (element) =>
    Number.parseFloat(getComputedStyle(element).fontSize) * (element.ownerSVGElement?.getScreenCTM().a ?? 1);
  const all = [...document.querySelectorAll('body *')].filter(shown);
  const small = all.filter((element) => hasText(element) && sizeOf(element) < 11.99);
  const narrow = all
    .filter((element) => element.matches('button, select, textarea, input[type=text], label.option'))
    .filter((element) => Math.min(element.offsetWidth, element.offsetHeight) < 44);
  const wide = all.filter(
    (element) => element.matches('.hand, .spread') && element.scrollWidth > element.clientWidth,
  );
  return [...small, ...narrow, ...wide].map((element) => element.outerHTML.slice(0, 120));
}

export async function expectComfort(page) {
  await expectToFit(page);
  expect(await page.evaluate(faultsOfSize)).toEqual([]);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  // Axe finds what lies behind a text by pointing at it, and resting buttons cannot be pointed at.
  await page.locator('html:not(.resting)').waitFor();
  const { violations } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ['violations'], preload: false }),
  );
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}

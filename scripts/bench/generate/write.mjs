// Writes a plot as source files, with made-up texts of a real card's length.
import { stringify } from 'yaml';
import { times } from './dice.mjs';

const CARDS_IN_A_FILE = 20;
const DISTRICTS = ['Quayside', 'Mill End', 'The Heights'];
const WORDS = `the a an of in on by with from nobody somebody she he they we then still only twice
  almost gardener signalman widow curate lodger chemist maid tide fog gravel parcel receipt ticket
  thimble shutter cellar ladder orchard bridge bell ash wax twine scarf boot diary kettle saw heard
  hid swore burned paid waited denied borrowed mended noticed damp torn locked empty early late
  crooked faint`.split(/\s+/);

export function writeCase(plot, dice) {
  const files = { 'case.yaml': stringify(caseKeys(plot, dice), { lineWidth: 0 }) };
  for (const [index, card] of plot.cards.entries()) {
    const path = `cards/part-${Math.floor(index / CARDS_IN_A_FILE) + 1}.md`;
    const keys = stringify(cardKeys(plot, card), { aliasDuplicateObjects: false, lineWidth: 0 });
    const source = `## ${titleOf(card.id)}\n\n\`\`\`yaml\n${keys}\`\`\`\n\n${cardText(plot, dice)}\n`;
    files[path] = files[path] ? `${files[path]}\n${source}` : source;
  }
  return files;
}

function titleOf(id) {
  return capitalised(id.replaceAll('-', ' '));
}

function capitalised(text) {
  return text[0].toUpperCase() + text.slice(1);
}

function sentence(dice) {
  return `${capitalised(times(dice.between(7, 12), () => dice.pick(WORDS)).join(' '))}.`;
}

function cardText(plot, dice) {
  const paragraph = () => times(4, () => sentence(dice)).join(' ');
  const emphasis = dice.chance(0.4) ? ` That was *${dice.pick(WORDS)}* again.` : '';
  const mention = dice.chance(0.2) ? ` Compare [[${dice.pick(plot.cards).id}]].` : '';
  return `${paragraph()}${emphasis}\n\n${paragraph()}${mention}`;
}

function caseKeys(plot, dice) {
  const { id, actions, hours, discs, tokens, locations } = plot;
  const place = ({ id: name }) => [name, { title: titleOf(name), district: dice.pick(DISTRICTS) }];
  return {
    format: 1,
    id,
    title: titleOf(id),
    actions: actions ?? undefined,
    hours: hours.length > 0 ? hours : undefined,
    discs: discs.start > 0 ? { start: discs.start } : undefined,
    tokens: tokens && Object.fromEntries(tokens.map(({ id: name, start }) => [name, { start }])),
    locations: locations.length > 0 ? Object.fromEntries(locations.map(place)) : undefined,
    start: effectKeys(plot.start.effects),
    questions: plot.evidence.map((evidence) => ({
      ask: sentence(dice).replace(/\.$/, '?'),
      answer: sentence(dice),
      evidence: conditionText(evidence),
    })),
  };
}

function cardKeys({ hours }, { kind, deck, location, time, cost, pay, requires, effects, branches }) {
  const branchKeys = (branch) => ({
    if: conditionText(branch.if),
    ...effectKeys(branch.effects),
    else: branch.else && effectKeys(branch.else),
  });
  return {
    kind: deck || location ? undefined : kind,
    deck,
    location,
    time: time && [...new Set([hours[time.from], hours[time.to]])].join(' to '),
    cost: cost || undefined,
    pay: amounts(pay),
    requires: requires && conditionText(requires),
    ...effectKeys(effects),
    branches: branches.length > 0 ? branches.map(branchKeys) : undefined,
  };
}

function effectKeys({ learn, gain, gainTokens, discard, open, take, choose }) {
  const nameOf = (target) => target.card ?? target.deck ?? target.location ?? target;
  const names = (items) => (items?.length === 1 ? nameOf(items[0]) : items?.map(nameOf));
  return {
    learn: names(learn),
    gain: gain ?? amounts(gainTokens),
    discard: names(discard),
    open: names(open),
    take: names(take),
    choose,
  };
}

function amounts(tokens) {
  return tokens && Object.fromEntries(tokens.map(({ token, count }) => [token, count]));
}

function conditionText({ fact, card, not, all, any, atLeast, of, token, sign, value }) {
  if (token) return `${token} ${sign} ${value}`;
  const operand = (part) => (part.all || part.any ? `(${conditionText(part)})` : conditionText(part));
  if (not) return `not ${operand(not)}`;
  if (of) return `${atLeast} of (${of.map(conditionText).join(', ')})`;
  return fact ?? card ?? (all ?? any).map(operand).join(all ? ' and ' : ' or ');
}

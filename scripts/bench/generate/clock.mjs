// The skeleton of a clock case: about eight and a half cards for each hour, and the persons.
import { times } from './dice.mjs';
import { addCard, addChoice, addEffect, newPlot, recent } from './plot.mjs';

/** A location stays open for at most this many hours. */
const DAY = 12;
const OPEN_AT_START = 3;
const PER_HOUR = { locations: 10 / 12, locationCards: 4.25, taken: 1.25, choices: 1 };
const OFFERED_AGAIN = 0.3;

export function clockPlot(id, dice, { hours, persons, gain }) {
  const labels = times(hours, (hour) => (hours <= DAY ? String(8 + hour) : `Watch ${hour + 1}`));
  const plot = newPlot(id, { hours: labels });
  times(persons, () => addCard(plot, 'person'));
  const places = planLocations(plot, dice);
  const due = (kind, hour) => Math.floor(PER_HOUR[kind] * (hour + 1)) - Math.floor(PER_HOUR[kind] * hour);

  for (let hour = 0; hour < hours; hour++) {
    const news = addCard(plot, 'news', { time: { from: hour, to: hour } });
    for (const place of places.filter(({ first }) => first === hour)) bringIn(plot, dice, place, news);
    const visits = places.flatMap((place) => addVisit(plot, place, hour) ?? []);
    for (const card of visits) if (dice.chance(gain)) card.effects.gain = { discs: 1 };
    const hosts = visits.length > 0 ? visits : [news];
    times(due('taken', hour), () => {
      const { id: taken } = addCard(plot, dice.pick(['object', 'event']));
      for (const host of dice.draw(hosts, dice.chance(0.2) ? 2 : 1)) addEffect(host, 'take', taken);
    });
    times(due('choices', hour), () => offerChoice(plot, dice, hosts));
  }
  return plot;
}

/** Each place has its first and last hour, and the hours at which a new card of it begins. */
function planLocations(plot, dice) {
  const hours = plot.hours.length;
  const count = Math.max(7, Math.round(PER_HOUR.locations * hours));
  const latest = hours - Math.ceil(Math.min(hours, DAY) / 2);
  const places = times(count, (index) => {
    const first = index < OPEN_AT_START ? 0 : Math.ceil((latest * (index - 2)) / (count - OPEN_AT_START));
    const location = { id: `place-${index + 1}`, cards: [] };
    plot.locations.push(location);
    return { location, first, last: Math.min(hours, first + DAY) - 1, starts: [first] };
  });
  const spare = places.flatMap((place) =>
    times(place.last - place.first, (offset) => [place, place.first + offset + 1]),
  );
  for (const [place, hour] of dice.draw(spare, Math.round(PER_HOUR.locationCards * hours) - count)) {
    place.starts.push(hour);
  }
  return places;
}

function bringIn(plot, dice, { location, first }, news) {
  const earlier = recent(plot.cards.slice(0, -1), 20).filter((card) => card.kind !== 'person');
  const others = dice.draw(earlier, dice.chance(0.3) ? 2 : 1);
  const openers = first === 0 ? [plot.start] : dice.chance(0.3) ? [news] : others;
  for (const opener of openers) addEffect(opener, 'open', { location: location.id });
}

function addVisit(plot, { location, last, starts }, hour) {
  if (!starts.includes(hour)) return undefined;
  const to = Math.min(last + 1, ...starts.filter((start) => start > hour)) - 1;
  const card = addCard(plot, 'location', { location: location.id, time: { from: hour, to } });
  location.cards.push(card.id);
  return card;
}

/** Some choices hang on an option of an earlier one, and some are offered again by another card. */
function offerChoice(plot, dice, hosts) {
  const interrogations = recent(plot.cards, 12).filter((card) => card.kind === 'interrogation');
  const isNested = interrogations.length > 0 && dice.chance(0.25);
  const offering = isNested
    ? [dice.pick(interrogations)]
    : dice.draw(hosts, dice.chance(OFFERED_AGAIN) ? 2 : 1);
  const options = times(2, () => addCard(plot, 'interrogation').id);
  for (const card of offering) addChoice(card, options);
}

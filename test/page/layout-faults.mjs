/**
 * Runs in the board, and lists what is wrong with its layout as the browser has it.
 * With `everyRank`, no buried card may have given way. With `mayScrollWords`, a long caption may scroll.
 */
export function layoutFaults({ everyRank, mayScrollWords } = {}) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const boxOf = (element) => element.getBoundingClientRect();
  const overlap = (one, other) =>
    one.left < other.right - 0.5 &&
    other.left < one.right - 0.5 &&
    one.top < other.bottom - 0.5 &&
    other.top < one.bottom - 0.5;
  const within = (inner, outer, slack = 0.5) =>
    inner.left >= outer.left - slack &&
    inner.right <= outer.right + slack &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack;
  const isInView = (element) => {
    for (let holder = element.parentElement; holder; holder = holder.parentElement) {
      const clips = getComputedStyle(holder).overflowY !== 'visible';
      if (clips && !within(boxOf(element), boxOf(holder))) return false;
    }
    return true;
  };
  const scrolls = (element) =>
    element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight;

  const places = all('[data-place]').map(boxOf);
  // A rank's box is one em high, so its height is the size of its type after scaling.
  const cards = all('.card:not(.back)').map((card) => ({
    card,
    box: boxOf(card),
    rank: boxOf(card.querySelector('.rank')),
    height: Number(card.style.zIndex),
  }));
  const isRankCovered = ({ box, rank, height }) =>
    !within(rank, box) || cards.some((other) => other.height > height && overlap(other.box, rank));
  const readable = cards.filter(({ card }) => !card.matches('.squeezed'));
  const tags = all('.card .tag').map(boxOf);
  // A digit fills about the upper four fifths of its box.
  const inkOf = ({ left, right, top, height }) => ({ left, right, top, bottom: top + height * 0.8 });
  const needs = all('.need.next');
  const buttons = all('.frame button:not([data-place])').filter((button) => button.checkVisibility());
  const words = all('.frame h1, .standing, .caption, .prompt, .goal, .result');

  const faults = {
    scrolling: all('html, .frame, main').some(scrolls),
    'places outside': places.some(({ left, right }) => left < 0 || right > innerWidth),
    'overlapping places': places.some((one, index) =>
      places.slice(index + 1).some((other) => overlap(one, other)),
    ),
    'a card outside its place': cards.some(({ box }) => !places.some((place) => within(box, place, 2))),
    'a covered rank': readable.some(isRankCovered),
    'a hidden pile card': everyRank && all('.buried.squeezed').length > 0,
    'a tag over a rank': readable.some(({ rank }) => tags.some((tag) => overlap(tag, inkOf(rank)))),
    'a dealt card out of view, or over a number or a rank': all('.ghost.dealt, .ghost.under').some(
      (ghost) =>
        !isInView(ghost) ||
        all('.label, .dealt-on .rank').some((other) => overlap(boxOf(ghost), boxOf(other))),
    ),
    'small ranks': readable.some(({ rank }) => rank.height < 10),
    'an exposed card out of view': !all('[data-exposed]').every(isInView),
    'a lit card out of view': all('.card.lit').some((card) => card.matches('.squeezed') || !isInView(card)),
    'a need out of view':
      needs.length + all('.full').length !==
        all('[data-place]').filter(({ dataset }) => dataset.place >= 'a').length || !needs.every(isInView),
    'a button out of view': !buttons.every(isInView),
    'a button cut off': all('.button, .link').some(scrolls),
    'words cut off': !mayScrollWords && !words.every(isInView),
  };
  return Object.keys(faults).filter((name) => faults[name]);
}

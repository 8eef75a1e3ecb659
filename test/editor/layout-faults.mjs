/**
 * Runs in the board, and lists what is wrong with its layout as the browser has it.
 * With `everyRank`, no buried card may have given way.
 */
export function layoutFaults({ everyRank }) {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const boxOf = (element) => element.getBoundingClientRect();
  const overlap = (one, other) =>
    one.left < other.right - 0.5 &&
    other.left < one.right - 0.5 &&
    one.top < other.bottom - 0.5 &&
    other.top < one.bottom - 0.5;
  const within = (inner, outer) =>
    inner.left >= outer.left - 0.5 &&
    inner.right <= outer.right + 0.5 &&
    inner.top >= outer.top - 0.5 &&
    inner.bottom <= outer.bottom + 0.5;

  const isInView = (element) => {
    for (let holder = element.parentElement; holder; holder = holder.parentElement) {
      const clips = getComputedStyle(holder).overflowY !== 'visible';
      if (clips && !within(boxOf(element), boxOf(holder))) return false;
    }
    return true;
  };
  const places = all('[data-place]').map(boxOf);
  const cards = all('.cards .card');
  const rankOf = (card) => card.querySelector('.rank');
  const isOver = (card, other) => Number(card.style.zIndex) > Number(other.style.zIndex);
  const isRankCovered = (card) => {
    const rank = boxOf(rankOf(card));
    return (
      !within(rank, boxOf(card)) || cards.some((other) => isOver(other, card) && overlap(boxOf(other), rank))
    );
  };
  const readable = cards.filter((card) => everyRank || !card.classList.contains('squeezed'));
  const tags = all('.cards .card:not(.squeezed) .tag').map(boxOf);
  const needs = all('.need:first-child');
  const unfinishedColumns = all('.of-column:not(.complete)');
  const buttons = all('.frame button:not([data-place])').filter((button) => button.checkVisibility());

  const faults = {
    scrolling: [document.documentElement, document.querySelector('main')].some(
      (element) => element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight,
    ),
    'places outside': places.some(({ left, right }) => left < 0 || right > innerWidth),
    'overlapping places': places.some((one, index) =>
      places.slice(index + 1).some((other) => overlap(one, other)),
    ),
    'a card outside its place':
      cards.length !== 104 || cards.some((card) => !places.some((box) => within(boxOf(card), box))),
    'a covered rank': readable.some(isRankCovered),
    'a tag over a rank': readable.some((card) => tags.some((tag) => overlap(tag, boxOf(rankOf(card))))),
    'small ranks': readable.some((card) => parseFloat(getComputedStyle(rankOf(card)).fontSize) < 10),
    'an exposed card out of view': !all('[data-exposed]').every(isInView),
    'a need out of view': needs.length !== unfinishedColumns.length || !needs.every(isInView),
    'a button out of view': !buttons.every(isInView),
  };
  return Object.keys(faults).filter((name) => faults[name]);
}

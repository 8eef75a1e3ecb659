import chevronLeft from '@vscode/codicons/src/icons/chevron-left.svg';
import chevronRight from '@vscode/codicons/src/icons/chevron-right.svg';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Act } from '../../src/protocol/actions';
import type { CampaignView, LevelTile } from '../../src/protocol/home-view';
import { IconButton } from '../parts/controls';
import { classes } from '../parts/props';
import { homeWords, type Mark } from './home-words';
import { MarkIcon, Section } from './parts';

/** Solved levels take the ranks' colours in turn. */
const COLOURS = 12;

export const tilesOf = ({ chapters }: CampaignView): LevelTile[] => chapters.flatMap(({ levels }) => levels);

const isSolved = ({ state }: LevelTile): boolean => state === 'solved' || state === 'star';

function markOf({ state, begun }: LevelTile): Mark | undefined {
  if (state === 'solved' || state === 'star') return state;
  return begun ? 'begun' : undefined;
}

function LevelButton({ tile, isNext, act }: { tile: LevelTile; isNext: boolean; act: Act }): JSX.Element {
  const { number, state } = tile;
  const mark = markOf(tile);
  const name = homeWords.level(tile) + (mark ? `: ${homeWords.mark(mark)}` : '');
  return (
    <button
      type="button"
      class={classes({ 'level-tile': true, next: isNext })}
      data-state={state}
      data-rank={isSolved(tile) ? ((number - 1) % COLOURS) + 1 : undefined}
      title={name}
      aria-label={name}
      disabled={state === 'later' && !mark}
      onClick={() => act('level', number)}
    >
      {number}
      {mark && <MarkIcon mark={mark} />}
    </button>
  );
}

/** One chapter's levels, over a bar for each chapter. It opens on the chapter of the next level. */
export function Chapters({ campaign, act }: { campaign: CampaignView; act: Act }): JSX.Element {
  const { chapters, next } = campaign;
  const [chosen, choose] = useState<number>();
  const tiles = tilesOf(campaign);
  const holdsNext = chapters.findIndex(({ levels }) => levels.some(({ number }) => number === next));
  const index = chosen ?? (holdsNext < 0 ? chapters.length - 1 : holdsNext);
  const stars = tiles.filter(({ state }) => state === 'star').length;
  const starCount = tiles.some(isSolved) && (
    <>
      <MarkIcon mark="star" label={homeWords.stars()} />
      <span class="faint">{homeWords.outOf(stars, tiles.length)}</span>
    </>
  );
  return (
    <Section id="home-levels" name={homeWords.levels()} aside={starCount}>
      <div class="tile-head">
        <span class="faint" aria-live="polite">
          {homeWords.chapter(index + 1, chapters[index].title)}
        </span>
        <IconButton
          markup={chevronLeft}
          label={homeWords.previousChapter()}
          repeats
          idle={index === 0}
          onClick={() => choose(index - 1)}
        />
        <IconButton
          markup={chevronRight}
          label={homeWords.nextChapter()}
          repeats
          idle={index === chapters.length - 1}
          onClick={() => choose(index + 1)}
        />
      </div>
      <div class="level-tiles">
        {chapters[index].levels.map((tile) => (
          <LevelButton key={tile.number} tile={tile} isNext={tile.number === next} act={act} />
        ))}
      </div>
      {/* A short cut for the mouse. The arrows do the same for the keys. */}
      <div class="chapter-bars" aria-hidden="true">
        {chapters.map(({ title, levels }, each) => (
          <i
            class={classes({ on: each === index })}
            title={homeWords.chapter(each + 1, title)}
            style={{ '--solved': `${(100 * levels.filter(isSolved).length) / levels.length}%` }}
            onClick={() => choose(each)}
          />
        ))}
      </div>
    </Section>
  );
}

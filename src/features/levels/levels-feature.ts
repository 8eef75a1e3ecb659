import type { HelpFor } from '../../contracts/advisor';
import type { TellStory } from '../../contracts/telling';
import { dailyWords } from '../../game/choosing-words';
import { isDate } from '../../game/dates';
import type { Progress } from '../../progress/progress';
import type { CampaignView } from '../../protocol/home-view';
import type { Feature } from '../../session/activity';
import type { Session } from '../../session/session';
import { Refused } from '../../text/refused';
import type { Campaign } from './campaign';
import { levelRefusals } from './level-words';

export interface LevelsDeps {
  readonly helpFor: HelpFor;
  readonly tellStory: TellStory;
  readonly progress: Progress;
}

export interface LevelsFeature extends Feature {
  readonly solved: () => Promise<{ readonly count: number }>;
  readonly begunDays: Campaign['begunDays'];
  readonly campaign: () => Promise<CampaignView>;
}

/** The catalogue knows which numbers and dates are levels, and refuses the rest. */
function readName(given: unknown, today: string): number | string | undefined {
  const text = typeof given === 'string' ? given.trim() : undefined;
  if (isDate(text) && text > today) throw new Refused(dailyWords.inFuture(text, today));
  if (given === undefined || typeof given === 'number' || typeof given === 'string') return given;
  throw new Refused(levelRefusals.notAName());
}

/** The ways into the levels. All the rest is loaded when it is first wanted, to keep activation quick. */
export function levelsFeature(session: Session, { helpFor, tellStory, progress }: LevelsDeps): LevelsFeature {
  let loaded: Promise<Campaign> | undefined;

  function campaign(): Promise<Campaign> {
    loaded ??= import('./campaign').then(
      (module) => new module.Campaign({ session, helpFor, tellStory }, progress),
    );
    return loaded;
  }

  return {
    solved: async () => ({ count: (await import('./level-catalogue')).LEVEL_COUNT }),
    begunDays: async () => (await campaign()).begunDays(),
    campaign: async () => (await campaign()).view(),
    actions: {
      level: {
        movesFocus: true,
        read: (given) => readName(given, session.today),
        async run(name) {
          await (await campaign()).start(name);
          await session.editor.showBoard();
        },
      },
    },
    async start(lastShown) {
      if (lastShown?.activity === 'level') await (await campaign()).reopen();
    },
  };
}

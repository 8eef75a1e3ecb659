// What lies under the table. The buttons are at its foot, so that a longer caption never moves them.
import previousIcon from '@vscode/codicons/src/icons/chevron-left.svg';
import nextIcon from '@vscode/codicons/src/icons/chevron-right.svg';
import type { JSX, RenderableProps } from 'preact';
import type { Act } from '../../src/protocol/actions';
import type { ButtonView, Snapshot } from '../../src/protocol/to-board';
import { boardWords, choiceWords, stepWords } from '../parts/board-words';
import { IconButton, Words } from '../parts/controls';
import { classes } from '../parts/props';
import type { Pointed, Preview } from '../table/arrangement';
import { choicesAt, Tags, verdictTags } from '../table/tags';

/** The buttons that are made to be pressed again and again. */
const REPEATING = ['undo', 'redo', 'stepBack', 'stepOn'];

/** What the frame's controls can do. */
export interface FrameActions {
  readonly act: Act;
  readonly step: (by: 1 | -1) => void;
  /** Takes the top activity off, or with none to take goes Home. */
  readonly leave: () => void;
  readonly playSeries: () => void;
  readonly putDown: () => void;
  readonly point: (pointed: Pointed) => void;
}

interface ControlsProps {
  readonly snapshot: Snapshot;
  readonly actions: FrameActions;
}

function Pressable({ view, look, act }: { view: ButtonView; look: string; act: Act }): JSX.Element {
  const { id, label, filled, disabled } = view;
  return (
    <button
      type="button"
      class={classes({ [look]: true, filled })}
      data-id={id}
      data-repeats={REPEATING.includes(id) || undefined}
      aria-disabled={disabled || undefined}
      onClick={() => disabled || act('press', id)}
    >
      {label}
    </button>
  );
}

/** It says how many deals are left. Pointing at it, or its focus, shows where the next would land. */
function DealButton({
  view,
  snapshot: { deal, marks },
  actions,
}: ControlsProps & { view: ButtonView }): JSX.Element {
  const { id, label, filled, disabled } = view;
  const { act, point } = actions;
  const hinted = marks.pointer?.kind !== 'blame' && marks.pointer?.moves.at(-1) === 'deal';
  const onClick = (): void => {
    point({});
    if (!disabled) act('press', id);
  };
  return (
    <button
      type="button"
      class={classes({ 'button deal': true, filled, hinted, offered: deal!.offered })}
      data-id={id}
      aria-label={[deal!.label, ...choicesAt(marks, 'deal').map(choiceWords)].join('. ')}
      aria-disabled={disabled || undefined}
      onClick={onClick}
      onFocus={({ currentTarget }) => point({ deal: currentTarget.matches(':focus-visible, :hover') })}
      onBlur={() => point({})}
    >
      {label}
      {deal!.left.length > 0 && <small>×{deal!.left.length}</small>}
      <Tags tags={verdictTags(marks, 'deal')} />
    </button>
  );
}

/** A button keeps its element, and so the focus, when its words change. On another table they are all new. */
export const ButtonRow = ({ snapshot, actions }: ControlsProps): JSX.Element => (
  <div class="buttons" key={`${snapshot.activity} ${snapshot.subject}`}>
    {snapshot.buttons.map((view) =>
      view.id === 'deal' && snapshot.deal ? (
        <DealButton view={view} snapshot={snapshot} actions={actions} />
      ) : (
        <Pressable view={view} look="button" act={actions.act} />
      ),
    )}
  </div>
);

export const Links = ({ snapshot, actions }: ControlsProps): JSX.Element => (
  <div class="links">
    {snapshot.links.map((view) => (
      <Pressable key={view.id} view={view} look="link" act={actions.act} />
    ))}
  </div>
);

const SeriesRow = ({ playSeries, putDown }: FrameActions): JSX.Element => (
  <div class="buttons">
    <button type="button" class="button filled" onClick={playSeries}>
      {boardWords.playSeries()}
    </button>
    <button type="button" class="button" onClick={putDown}>
      {boardWords.cancel()}
    </button>
  </div>
);

interface StepsProps {
  readonly current: number;
  readonly count: number;
  /** Whether the first step follows the last. */
  readonly goesRound?: boolean;
  readonly step: FrameActions['step'];
}

function Steps({ current, count, goesRound, step }: StepsProps): JSX.Element {
  return (
    <div class="steps">
      <IconButton
        markup={previousIcon}
        label={boardWords.previousStep()}
        repeats
        idle={!goesRound && current === 0}
        onClick={() => step(-1)}
      />
      <span class="dots" role="img" aria-label={stepWords(current, count)}>
        {Array.from({ length: count }, (_, index) => (
          <i class={classes({ on: index === current })} />
        ))}
      </span>
      <IconButton
        markup={nextIcon}
        label={boardWords.nextStep()}
        repeats
        idle={!goesRound && current === count - 1}
        onClick={() => step(1)}
      />
    </div>
  );
}

interface FooterProps extends ControlsProps {
  readonly preview?: Preview;
  /** About the picked card. It hides nothing that the host has said. */
  readonly prompt: string;
  /** About what is pointed at. It is shown only while nothing else is said. */
  readonly remark: string;
  /** Set while the result has the buttons and the links. */
  readonly isBare: boolean;
}

export function Footer(props: RenderableProps<FooterProps>): JSX.Element {
  const { snapshot, actions, preview, prompt, remark, isBare, children } = props;
  const { caption, badges, panels } = snapshot;
  const series = preview?.kind === 'series' ? preview : undefined;
  const steps = series
    ? { current: series.index, count: series.moves.length, goesRound: true }
    : panels.steps;
  return (
    <footer>
      <div class="said">
        {children}
        <p class={`caption ${caption?.tone ?? 'plain'}`}>{caption && <Words parts={caption.parts} />}</p>
        <p class="prompt">{prompt}</p>
        <p class="remark" aria-hidden="true">
          {!caption && !prompt && remark}
        </p>
      </div>
      <div class="ways">
        {steps && <Steps {...steps} step={actions.step} />}
        {badges.map(({ text, tone }) => (
          <span class={`badge ${tone}`}>{text}</span>
        ))}
        {!series && !isBare && <Links snapshot={snapshot} actions={actions} />}
      </div>
      {series ? <SeriesRow {...actions} /> : !isBare && <ButtonRow snapshot={snapshot} actions={actions} />}
    </footer>
  );
}

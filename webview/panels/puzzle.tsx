import type { FunctionComponent } from 'preact';
import type { PanelProps } from '../frame/props';

export const PuzzlePanel: FunctionComponent<PanelProps<'puzzle'>> = () => null;

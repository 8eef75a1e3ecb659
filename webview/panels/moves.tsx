import type { FunctionComponent } from 'preact';
import type { PanelProps } from '../frame/props';

export const MovesPanel: FunctionComponent<PanelProps<'moves'>> = () => null;

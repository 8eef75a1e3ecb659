import type { FunctionComponent } from 'preact';
import type { PanelProps } from '../frame/props';

export const ResultPanel: FunctionComponent<PanelProps<'result'>> = () => null;

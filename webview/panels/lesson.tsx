import type { FunctionComponent } from 'preact';
import type { PanelProps } from '../frame/props';

export const LessonPanel: FunctionComponent<PanelProps<'lesson'>> = () => null;

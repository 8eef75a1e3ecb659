import type { FunctionComponent } from 'preact';

export const CalendarSheet: FunctionComponent = () => null;

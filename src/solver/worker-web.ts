import type { Question } from './protocol';
import { solve } from './solve';

onmessage = ({ data }: MessageEvent<Question>) => postMessage(solve(data.position, data.budgetMs));

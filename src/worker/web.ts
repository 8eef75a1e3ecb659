import { runJob, type Job } from './jobs';

onmessage = ({ data }: MessageEvent<Job>) => runJob(data, (report) => postMessage(report));

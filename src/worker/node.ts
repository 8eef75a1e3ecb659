import { parentPort } from 'node:worker_threads';
import { runJob, type Job } from './jobs';

parentPort?.on('message', (job: Job) => runJob(job, (report) => parentPort?.postMessage(report)));

import assert from 'node:assert/strict';
import path from 'node:path';
import { mock } from 'node:test';
import { IDLE_MS, JobQueue, SEARCH_MS, SolverFailed } from '../../src/analysis/job-queue';
import { setUp } from '../../src/engine/position';
import { nodeThread } from '../../src/host/node/thread';
import { won } from '../support/games';
import { eventually } from '../support/sessions';

describe('the queue of jobs', () => {
  const input = { position: setUp(won.layout), budgetMs: 60_000 };
  const finished = { ...input, position: won.position };
  const realThread = nodeThread(path.resolve('dist/solver.js'));
  const { signal } = new AbortController();
  let queue;
  let started;
  let startThread;
  beforeEach(() => {
    started = 0;
    startThread = realThread;
    queue = new JobQueue((...handlers) => {
      started++;
      return startThread(...handlers);
    });
  });
  afterEach(() => queue.dispose());
  const verdict = async () => (await queue.run('solve', input, { signal })).verdict;

  it('starts its worker when first needed, and then reuses it', async () => {
    assert.equal(started, 0);
    assert.deepEqual([await verdict(), await verdict(), started], ['winnable', 'winnable', 1]);
  });

  it('never gives a cancelled question’s answer to the next', async () => {
    const controller = new AbortController();
    const first = queue.run('solve', input, { signal: controller.signal });
    const second = queue.run('solve', finished, { signal });
    controller.abort();
    await assert.rejects(first, { name: 'AbortError' });
    assert.deepEqual((await second).moves, []);
  });

  /** A worker that notes what it is told, and answers only through `report`. */
  function useScriptedThread() {
    const thread = { told: [] };
    startThread = async (onReport) => {
      thread.report = onReport;
      return {
        send: (job) => thread.told.push(job.name),
        cutShort: () => thread.told.push('cutShort'),
        stop: () => thread.told.push('stop'),
      };
    };
    return thread;
  }

  it('keeps a worker that ends a job when it is cut short, and hears no more of that job', async () => {
    const thread = useScriptedThread();
    const heard = [];
    const onProgress = (progress) => heard.push(progress);
    const background = queue.run('review', input, { signal, background: true, onProgress });
    await eventually(() => thread.told.length === 1);
    const question = queue.run('solve', input, { signal });
    thread.report({ progress: 'late' });
    thread.report({ result: 'cut short' });
    await eventually(() => thread.told.includes('solve'));
    thread.report({ result: 'answer' });
    await eventually(() => thread.told.length === 4);
    thread.report({ result: 'whole' });
    assert.deepEqual([await question, await background, heard], ['answer', 'whole', []]);
    assert.deepEqual([thread.told, started], [['review', 'cutShort', 'solve', 'review'], 1]);
  });

  it('ends a worker that goes on with a job that was cut short', async () => {
    const thread = useScriptedThread();
    const controller = new AbortController();
    const first = queue.run('review', input, { signal: controller.signal });
    await eventually(() => thread.told.length === 1);
    controller.abort();
    await assert.rejects(first, { name: 'AbortError' });
    const second = queue.run('solve', input, { signal });
    await eventually(() => thread.told.includes('solve'));
    thread.report({ result: 'answer' });
    assert.equal(await second, 'answer');
    assert.deepEqual([thread.told, started], [['review', 'cutShort', 'stop', 'solve'], 2]);
  });

  it('can cut a real worker’s job short, and give it another', async () => {
    const endings = [];
    const onReport = (report) => 'progress' in report || endings.push(report);
    const thread = await realThread(onReport, () => {});
    thread.send({ name: 'review', input: { layout: won.layout, moves: won.moves, budgetMs: 600_000 } });
    thread.cutShort();
    thread.send({ name: 'solve', input });
    await eventually(() => endings.length === 2);
    thread.stop();
    assert.deepEqual([endings[0], endings[1].result.verdict], [{ isCutShort: true }, 'winnable']);
  });

  describe('when idle', () => {
    let thread;
    const settled = () => new Promise(setImmediate);
    beforeEach(async () => {
      mock.timers.enable({ apis: ['setTimeout'] });
      thread = useScriptedThread();
      const review = queue.run('review', input, { signal });
      await settled();
      thread.report({ result: 'review' });
      await review;
    });
    afterEach(() => mock.timers.reset());

    async function wait(ms) {
      mock.timers.tick(ms);
      await settled();
    }

    it('ends its worker within a minute of the question', async () => {
      await wait(60_000 - SEARCH_MS);
      assert.deepEqual([thread.told, started], [['review', 'stop'], 1]);
    });

    it('has a fresh worker ready while the board is on show, with no timer, and ends it with the board', async () => {
      queue.setStandingBy(true);
      await wait(IDLE_MS);
      thread.report({ result: 'warm' });
      mock.timers.runAll();
      await settled();
      assert.deepEqual([thread.told, started], [['review', 'stop', 'warmUp'], 2]);
      queue.setStandingBy(false);
      await settled();
      assert.equal(thread.told.at(-1), 'stop');
    });

    it('gives the next question to that worker, and then replaces it again', async () => {
      queue.setStandingBy(true);
      await wait(IDLE_MS);
      thread.report({ result: 'warm' });
      const question = queue.run('solve', input, { signal });
      thread.report({ result: 'answer' });
      assert.deepEqual([await question, started], ['answer', 2]);
      await wait(IDLE_MS);
      assert.deepEqual(thread.told.slice(3), ['solve', 'stop', 'warmUp']);
    });
  });

  it('warms a real worker up by winning a game', async () =>
    assert.equal((await queue.run('warmUp', { budgetMs: 60_000 }, { signal })).verdict, 'winnable'));

  it('runs nothing that was cancelled before its turn', async () => {
    await assert.rejects(queue.run('solve', input, { signal: AbortSignal.abort() }), { name: 'AbortError' });
    assert.equal(started, 0);
  });

  it('puts the player’s questions first, and then starts the background work again', async () => {
    const order = [];
    const run = async (name, background) => {
      const noted = () => {
        order.push(`start ${name}`);
        return finished;
      };
      await queue.run('solve', noted, { signal, background });
      order.push(`end ${name}`);
    };
    await Promise.all([run('a', true), run('b', true), run('c', false)]);
    assert.deepEqual(order, ['start a', 'start c', 'end c', 'start a', 'end a', 'start b', 'end b']);
  });

  it('reports a worker that throws or cannot start, and works again afterwards', async () => {
    await assert.rejects(queue.run('solve', { ...input, position: {} }, { signal }), SolverFailed);
    startThread = nodeThread(path.resolve('dist/missing.js'));
    await assert.rejects(verdict(), /Cannot find module/);
    startThread = () => Promise.reject(new Error('no workers here'));
    await assert.rejects(verdict(), /no workers here/);
    startThread = realThread;
    assert.equal(await verdict(), 'winnable');
  });
});

import assert from 'node:assert/strict';
import path from 'node:path';
import { SolverThread } from '../../src/analysis/solver-thread';
import { setUp } from '../../src/engine/position';
import { nodeThread } from '../../src/host/node/thread';
import { won } from '../support/games';

describe('the solver’s thread', () => {
  const question = { position: setUp(won.layout), budgetMs: 60_000 };
  const real = nodeThread(path.resolve('dist/solver.js'));
  let [solver, started, script] = [];
  beforeEach(() => {
    [started, script] = [0, real];
    solver = new SolverThread((...handlers) => (started++, script(...handlers)));
  });
  afterEach(() => solver.dispose());

  it('starts when first needed, and is then reused', async () => {
    assert.equal(started, 0);
    for (let round = 0; round < 2; round++) assert.equal((await solver.solve(question)).verdict, 'winnable');
    assert.equal(started, 1);
  });

  it('never gives a cancelled question’s answer to the next', async () => {
    const first = solver.solve(question);
    const second = solver.solve({ ...question, position: won.position });
    assert.deepEqual([await first, (await second).moves], [undefined, []]);
  });

  it('reports a worker that throws or cannot start, and works again afterwards', async () => {
    await assert.rejects(solver.solve({ ...question, position: {} }));
    script = nodeThread(path.resolve('dist/missing.js'));
    await assert.rejects(solver.solve(question), /Cannot find module/);
    script = real;
    assert.equal((await solver.solve(question)).verdict, 'winnable');
  });
});

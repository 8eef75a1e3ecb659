import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { isTransfer } from '../../src/engine/notation';
import { chapterTitle, levelCaption, levelTitle } from '../../src/features/levels/campaign-words';
import {
  CHAPTER_COUNT,
  LEVEL_COUNT,
  dailyLevel,
  levelNamed,
  numbersOfChapter,
  numberedLevel,
} from '../../src/features/levels/level-catalogue';
import { partsOf, withoutChips } from '../../src/text/chips';
import { Refused } from '../../src/text/refused';
import { speakRussian } from '../support/sessions';
import {
  campaign,
  checkLevel,
  dailyLevels,
  fingerprint,
  firstBook,
  secondBook,
  shapeOf,
} from './catalogue-checks';
import { after, carelessChance, fewestTransfers, positionsOf } from './search-plain';

const startOf = (level) => positionsOf(level)[0];
const numbers = campaign.map(({ number }) => number);
const sum = (values) => values.reduce((total, value) => total + value, 0);

describe('the campaign', () => {
  it('has twelve chapters of ten', () => {
    assert.deepEqual([CHAPTER_COUNT, LEVEL_COUNT], [12, 120]);
    for (const { number, chapter } of campaign)
      assert.equal(numbersOfChapter(chapter)[(number - 1) % 10], number);
  });

  it('has sound levels, each with its true par', () => campaign.forEach(checkLevel));

  it('keeps the board behind each number', () => {
    assert.equal(fingerprint(firstBook), '8f9683c9516e2665');
    assert.equal(fingerprint(secondBook), '6bdc22baae3814b0');
  });

  it('lets at most a fifth of the first book fall to the careless player, all of them early in a chapter', () => {
    const easy = firstBook.filter((level) => carelessChance(startOf(level)) > 1 / 4);
    assert.ok(easy.length <= firstBook.length / 5, `${easy.length} fall`);
    for (const { number } of easy) assert.ok((number - 1) % 10 < 5, `level ${number}`);
  });

  it('raises par from each chapter of the first book to the next', () => {
    const totals = [1, 2, 3, 4, 5, 6, 7, 8].map((chapter) =>
      sum(numbersOfChapter(chapter).map((number) => numberedLevel(number).par)),
    );
    totals.slice(1).forEach((total, index) => assert.ok(total > totals[index], String(totals)));
  });

  it('has deals only where they are needed, and not before their chapter', () => {
    const withDeals = campaign.filter(({ deals }) => deals);
    assert.ok(withDeals.length >= 5);
    assert.equal(withDeals[0].number, 41);
    for (const level of withDeals)
      assert.equal(fewestTransfers(startOf({ ...level, deals: false })), Infinity);
  });

  it('has no two levels that differ only in labels and order', () => {
    assert.equal(new Set(campaign.map(shapeOf)).size, LEVEL_COUNT);
    const doubled = {
      columns: [
        { base: 3, length: 11 },
        { base: 2, length: 9 },
      ],
      piles: [
        [10, 11],
        [9, 7],
      ],
    };
    const plain = {
      columns: [
        { base: 1, length: 9 },
        { base: 8, length: 11 },
      ],
      piles: [
        [11, 10],
        [5, 12],
      ],
    };
    assert.equal(shapeOf(doubled), shapeOf(plain));
  });

  it('never leaves a player of the first chapter with only a transfer to go on', () => {
    for (const level of numbersOfChapter(1).map(numberedLevel)) {
      const byPlays = new Set([startOf(level)]);
      for (const { plays } of byPlays) for (const next of plays.values()) byPlays.add(next);
      for (const end of [...byPlays].filter(({ plays }) => plays.size === 0)) {
        const byTransfers = new Set([end]);
        for (const { transfers } of byTransfers) for (const next of transfers.values()) byTransfers.add(next);
        assert.ok(
          [...byTransfers].every(({ plays }) => plays.size === 0),
          `level ${level.number}`,
        );
      }
    }
  });

  it('cannot be lost in its first three levels', () => {
    for (const level of campaign.slice(0, 3))
      for (const position of positionsOf(level)) assert.ok(fewestTransfers(position) < Infinity);
  });
});

for (const [language, letters] of Object.entries({ English: /[a-z]/, Russian: /[а-я]/ })) {
  describe(`the campaign’s words in ${language}`, () => {
    if (language === 'Russian') speakRussian();

    it('give each level a short title of its own', () => {
      const titles = numbers.map(levelTitle);
      assert.equal(new Set(titles).size, LEVEL_COUNT);
      for (const title of titles) assert.ok(letters.test(title) && title.length <= 14, title);
      for (const { chapter } of campaign) assert.match(chapterTitle(chapter), letters);
    });

    it('open each chapter of the first book, and the second book, with a caption', () => {
      for (const number of numbers.filter((each) => each % 10 === 1 && each <= 81))
        assert.match(levelCaption(number), letters);
    });

    it('keep captions to sixteen words, and their chips to ranks that are on show', () => {
      for (const { number, columns, piles } of campaign.filter((level) => levelCaption(level.number))) {
        const caption = levelCaption(number);
        assert.ok(withoutChips(caption).split(' ').length <= 16, caption);
        const ends = columns.flatMap(({ base, length }) =>
          [0, 1, 2, 3, 4].map((up) => (base * (length - up)) % 13),
        );
        for (const { rank } of partsOf(caption).filter((part) => part.rank))
          assert.ok([...ends, ...piles.flat()].includes(rank), caption);
      }
    });
  });
}

describe('the daily levels', () => {
  it('keep the board behind each date', () => assert.equal(fingerprint(dailyLevels), '75ecf331ee3b0c1e'));

  it('grow harder from Monday to Sunday, in every week', () => {
    for (const [day, { date, par }] of dailyLevels.entries())
      if (day > 0 && new Date(date).getUTCDay() !== 1) assert.ok(par > dailyLevels[day - 1].par, date);
  });

  it('start over in 2031, each on its own weekday', () => {
    assert.equal(dailyLevels.at(-1).date, '2031-01-01');
    assert.deepEqual(dailyLevel('2031-01-02'), { ...dailyLevels[0], date: '2031-01-02' });
    assert.ok(dailyLevel('9999-12-31').par > 0);
  });
});

describe('a level’s name', () => {
  it('is a number, its digits or a date', () => {
    assert.deepEqual([23, ' 23 '].map(levelNamed), [campaign[22], campaign[22]]);
    assert.deepEqual(levelNamed('2026-01-03'), dailyLevels[2]);
  });

  it('is refused with its cause', () => {
    const causes = [
      [[0, 121, -1, 1.5, NaN, '121', '2.5'], /there is no level .+ from 1 to 120/],
      [['2026-02-30', '2027-13-01'], /is not a day of the calendar/],
      [['2025-12-31'], /begin on 2026-01-01/],
      [['', 'first', '2026-1-1', null, [1], {}], /a number from 1 to 120, or by a date/],
    ];
    for (const [names, cause] of causes)
      for (const name of names)
        assert.throws(
          () => levelNamed(name),
          (error) => error instanceof Refused && cause.test(error.message),
        );
  });
});

describe('the level command', () => {
  function cli(...operands) {
    const run = spawnSync(process.execPath, ['dist/cli.js', 'level', ...operands], { encoding: 'utf8' });
    return {
      ...run,
      lines: run.stdout
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
    };
  }

  it('prints a line for each number or date, with a solution at par', () => {
    const { lines, status } = cli('23', '45', '2030-12-31');
    assert.equal(status, 0);
    const named = (number) => ({ ...numberedLevel(number), of: 120, title: levelTitle(number) });
    const expected = [named(23), named(45), dailyLevel('2030-12-31')];
    assert.equal(lines.length, expected.length);
    for (const [index, { solution, ...level }] of lines.entries()) {
      assert.deepEqual(level, expected[index]);
      assert.equal(solution.reduce(after, startOf(level)).cards, 0);
      assert.equal(solution.filter(isTransfer).length, level.par);
    }
  });

  it('says why an operand is no level, goes on, and exits with 1', () => {
    const { lines, stderr, status } = cli('121', '1');
    const error = 'There is no level 121: the levels are numbered from 1 to 120.';
    assert.deepEqual(
      [lines[0], lines[1].number, stderr.trim(), status],
      [{ error, level: '121' }, 1, error, 1],
    );
  });

  it('asks for a level if none is named', () => {
    const { stderr, status } = cli();
    assert.match(stderr, /Name at least one level/);
    assert.notEqual(status, 0);
  });
});

import { afterEach, expect, test, vi } from 'vitest';
import { explainFailure } from '../src/failure';
import { note } from '../src/output';
import { Meter } from '../src/show/meter';
import { duration, table } from '../src/show/text';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('durations and tables are written for people', () => {
  expect([45_000, 59_700, 200_000, 7_500_000].map(duration)).toEqual(['45s', '1m 00s', '3m 20s', '2h 05m']);
  expect(
    table([
      ['split', 'n'],
      ['test', '120'],
    ]),
  ).toEqual(['split    n', 'test   120']);
});

test('the time left follows the pace since the work was taken up', () => {
  vi.useFakeTimers();
  const meter = new Meter();
  meter.update(0.5, 'resumed');
  expect(meter.timeLeft()).toBe('');
  vi.advanceTimersByTime(10_000);
  meter.update(0.6, 'resumed');
  expect(meter.timeLeft()).toBe(', 40s left');
  meter.stop();
});

test("users' text cannot steer the terminal", () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  note('a\u001b[2Jb\nc');
  expect(write).toHaveBeenCalledWith('a [2Jb\nc\n');
});

test('a full disk is explained, and a fault of ours keeps its stack', () => {
  expect(explainFailure({ name: 'Error', message: 'write', code: 'ENOSPC' })).toEqual({
    text: expect.stringMatching(/disk is full.*--resume/),
    exitCode: 2,
  });
  expect(explainFailure(new TypeError('ours'))).toEqual({ text: expect.stringContaining('show.test.ts'), exitCode: 1 });
});

import { correlationMatrix, correlationRelations } from '@openbell/graph/correlation';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

function plainPearson(x, y, minDays) {
  const days = [...x.keys()].filter((day) => !Number.isNaN(x[day] + y[day]));
  const centred = (series) => {
    const mean = days.reduce((sum, day) => sum + series[day], 0) / days.length;
    return days.map((day) => series[day] - mean);
  };
  const dot = (a, b) => a.reduce((sum, value, k) => sum + value * b[k], 0);
  const [a, b] = [centred(x), centred(y)];
  return days.length < minDays ? NaN : dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

describe('correlationMatrix', () => {
  it('matches a case worked by hand', () => {
    const matrix = correlationMatrix(
      [
        [1, 2, 3, NaN],
        [1, 3, 2, 50],
      ],
      3,
    );
    [1, 0.5, 0.5, 1].forEach((rho, k) => expect(matrix[k]).toBeCloseTo(rho, 12));
  });

  it('is the plain formula over the shared days, whatever is missing or constant', () => {
    const value = fc.oneof(fc.constant(NaN), fc.integer({ min: -2, max: 2 }), fc.integer({ min: -50, max: 50 }));
    const series = fc.array(fc.array(value, { minLength: 9, maxLength: 9 }), { maxLength: 11 });
    fc.assert(
      fc.property(series, fc.integer({ min: 2, max: 6 }), (all, minDays) => {
        const matrix = correlationMatrix(all, minDays);
        const expected = all.flatMap((x) => all.map((y) => plainPearson(x, y, minDays)));
        expect([...matrix]).toEqual(expected.map((rho) => (Number.isNaN(rho) ? NaN : expect.closeTo(rho, 9))));
      }),
      { numRuns: 300 },
    );
  });

  it('needs 60 shared days by default, and series of one length', () => {
    const rising = (days) => Array.from({ length: days }, (_, day) => day);
    expect(correlationMatrix([rising(59), rising(59)])[1]).toBeNaN();
    expect(correlationMatrix([rising(60), rising(60)])[1]).toBeCloseTo(1);
    expect(() => correlationMatrix([rising(3), rising(4)])).toThrow('expected 3 days');
  });
});

describe('correlationRelations', () => {
  it('takes 0.6 in and leaves −0.6 out, with no self edges', () => {
    const matrix = [
      [1, 0.6, -0.6, NaN],
      [0.6, 1, -0.61, 0.59],
      [-0.6, -0.61, 1, 0.9],
      [NaN, 0.59, 0.9, 1],
    ];
    expect(correlationRelations(matrix.flat())).toEqual([
      [
        [0, 1],
        [2, 3],
      ],
      [[1, 2]],
    ]);
    expect(() => correlationRelations([1, 0, 1])).toThrow('square');
  });
});

import { SeededLuck } from '../../engine/guest/luck.ts';
import { clusteredRate } from '../../lab/interval.ts';
import { survival } from '../../lab/report/growth.ts';

const cluster = (hits, of) => Array.from({ length: of }, (_, index) => index < hits);

test("with no clustering it is Wilson's interval", () => {
  expect(clusteredRate(Array(10).fill(cluster(8, 10)))).toEqual({
    percent: 80,
    low: 71.1,
    high: 86.7,
    hits: 80,
    of: 100,
  });
});

test('misses that all fall on two roles widen it, and a perfect score still has one', () => {
  expect(clusteredRate([...Array(8).fill(cluster(10, 10)), cluster(0, 10), cluster(0, 10)]).low).toBeLessThan(50);
  expect(clusteredRate(Array(16).fill(cluster(5, 5)))).toMatchObject({ percent: 100, low: 95.4, high: 100 });
  expect(clusteredRate([[]])).toBeNull();
});

test('it holds the true rate about 95 times in 100 when roles differ', () => {
  const luck = new SeededLuck(1);
  const role = () => {
    const skill = 0.4 + 0.6 * luck.roll();
    return Array.from({ length: 6 }, () => luck.roll() < skill);
  };
  const held = Array.from({ length: 2000 }, () => clusteredRate(Array.from({ length: 16 }, role))).filter(
    ({ low, high }) => low <= 70 && high >= 70,
  );
  expect(held.length / 2000).toBeGreaterThan(0.93);
  expect(held.length / 2000).toBeLessThan(0.98);
});

test('a role that was stopped early does not count as a failure in the survival curve', () => {
  const lives = [
    { until: 5, failed: false },
    { until: 10, failed: true },
    { until: 20, failed: false },
  ];
  expect(survival(lives)).toEqual([
    [0, 100],
    [5, 100],
    [10, 100],
    [10, 50],
    [20, 50],
  ]);
});

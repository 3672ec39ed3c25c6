import { describe, expect, test } from 'vitest';
import { fitSignals } from '../../build/calibration/regression.ts';
import { firstThresholds } from '../../build/calibration/thresholds.ts';
import { confidenceOf, weighed } from '../../electron/engine/check/confidence.ts';
import { startBackend } from '../../electron/engine/contrast/backend.ts';
import { probabilityOf } from '../../electron/engine/predict/ranker/ranker.ts';

const own = { before: { doubt: 1 }, after: { doubt: 1, relief: 1 } };
const weights = { move: own, word: own };

describe('a suggestion', () => {
  const outcome = (doubt, signals) => {
    const suggestion = { edits: [], editClass: 'word', signals: { doubt }, judge: () => ({ signals }) };
    const proposal = weighed(suggestion, { weights }, { move: 0, word: 2 });
    return Array.isArray(proposal) ? 'unread' : proposal.judge() ? 'made' : 'vetoed';
  };

  test.each([
    ['unread', 0, { relief: 9 }],
    ['made', 1.5, { relief: 1 }],
    ['vetoed', 3, { relief: -2 }],
    ['vetoed', 3, { freedom: 2 }],
  ])('is %s with a doubt of %d and then %j', (expected, ...signals) => expect(outcome(...signals)).toBe(expected));
});

test('fitted confidence is the share of corrections that were right', async () => {
  await startBackend('wasm');
  const seen = (signals, right) =>
    [true, false].map((isRight) => ({ signals, isRight, weight: isRight ? right : 10_000 - right }));
  const [plain, ruled] = [{ bias: 1 }, { bias: 1, rule: 1 }];
  const fitted = fitSignals([...seen(plain, 2000), ...seen(ruled, 9000)]);
  expect(probabilityOf(confidenceOf(plain, fitted))).toBeCloseTo(0.2, 2);
  expect(probabilityOf(confidenceOf(ruled, fitted))).toBeCloseTo(0.9, 2);
});

test('what word lists flag leaves less room for the reader’s false alarms', () => {
  const thresholdWith = (listed) => {
    const everyday = Array.from({ length: 1000 }, (_, doubt) => ({
      isListed: doubt < listed,
      trials: [{ editClass: 'word', before: { doubt }, after: { doubt } }],
    }));
    return firstThresholds({ everyday, prose: [], unmarked: [] }, weights).word;
  };
  expect(thresholdWith(0)).toBeGreaterThan(980);
  expect(thresholdWith(8)).toBeGreaterThan(thresholdWith(0) + 6);
});

import { expect, test } from '@jest/globals';
import { SURE } from '../../src/schema/taxonomy.js';
import { diagnoseText } from '../support/logs.js';

test('a refused Codecov upload is not certain to be the cause when nothing shows that the step failed', async () => {
  const [{ analysis }] = await diagnoseText(
    'Upload failed: {"message":"Token required because branch is protected"}\n',
  );
  expect(analysis.subtype).toBe('secret_unset');
  expect(analysis.confidence).toBeLessThan(SURE);
});

import { code } from '../base/prose.js';

/** The step that would let Faultline read a test report. */
export function toUpload(path: string): string {
  const step = `- { uses: actions/upload-artifact@v4, if: always(), with: { name: test-results, path: ${JSON.stringify(path)} } }`;
  return `Add this step after the tests, and Faultline will read it: ${code(step, 400)}.`;
}

import { uncaught } from '../common/failures.js';
import { after } from '../lines.js';
import { rule, type Reader } from '../reader.js';
import { failedLoad, readThrown } from './stack.js';

export const runtime: Reader = {
  name: 'dotnet',
  title: '.NET unhandled exceptions',
  rules: [
    rule(['Unhandled exception. ', 'Unhandled Exception: ', 'Unhandled exception: '], (hit) => {
      const block = [hit.line, ...after(hit, 80, /^(?! )/)];
      const { thrown, line } = readThrown(block) ?? {};
      return thrown && uncaught(hit, thrown, { because: failedLoad(thrown), evidence: [line], block });
    }),
  ],
};

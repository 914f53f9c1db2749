import { checker, messageRule } from '../common/checker.js';
import { builtBy } from '../common/invocation.js';
import { after } from '../lines.js';
import type { Reader } from '../reader.js';
import { untagged } from './tags.js';
import { COMPILING, buildTask } from './tasks.js';

const GROOVY = checker('Groovy', 'compile', buildTask(COMPILING, builtBy('groovyc')));

export const groovy: Reader = {
  name: 'groovy',
  title: 'Groovy compiler',
  rules: [
    messageRule(
      ['.groovy: ', ".gradle': "],
      untagged(
        /^(?:(?:build|settings) file '|script ')?(?<path>\S.{0,400}?\.(?:groovy|gradle))'?: (?<line>\d+): (?<message>.+)/,
      ),
      (hit, { at, message }) =>
        GROOVY(hit, { at, message: message.split(' @ line ', 1).join(''), block: [hit.line, ...after(hit, 3, /^$/)] }),
    ),
  ],
};

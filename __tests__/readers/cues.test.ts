import { expect, test } from '@jest/globals';
import { cuesOf } from '../../src/base/cues.js';

test.each([
  ['the longest literal', /^(\S+): no such package (\w+)/, [': no such package ']],
  ['the start of the line', /^error: (.+)/, ['\nerror: ']],
  ['escapes, as their characters', /\[ERROR\] a\.b\d+/, ['[ERROR] a.b']],
  ['no character that may be absent or repeat', /colou?r wheel {2}x/, ['r wheel']],
  ['no group that may be absent', /(?:a very long preamble )?failed/, ['failed']],
  ['nothing that is only looked at', /(?!a very long exception)failed/, ['failed']],
  ['nothing from a class', /[(|)abcdefgh]x\wfailed/, ['failed']],
  ['one for each alternative', /not found|(\w+) is missing/, ['not found', ' is missing']],
  ['a group whose alternatives all say more', /: (?<how>not found|is missing)/, ['not found', 'is missing']],
  ['nothing, for an alternative with no literal', /failed|\d+/, ['failed', '']],
  ['nothing, where case is ignored', /failed/i, ['']],
])('a pattern gives %s', (_, pattern, cues) => {
  expect(cuesOf(pattern)).toEqual(cues);
});

// The runner passes a secret that does not exist as an empty variable, and most programs stumble over that without naming it.
import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import { runsTests } from '../../model/purpose.js';
import { carriesOn, complains, isReport, quotedFrom } from '../common/complaints.js';
import { WITHHELD_SECRETS, emptySecrets, emptyVariables, unsetVariable } from '../common/credentials.js';
import { lastWord } from '../common/ending.js';
import { before, nonBlank, valueIn } from '../lines.js';
import { rule, type Hit, type Rule } from '../reader.js';

/** Output this short did not get far enough to fail for a reason of its own. */
const SHORT_OUTPUT = 12;

function namedIn(text: string, names: readonly string[]): string | undefined {
  const words = new Set(text.split(/\W/));
  return names.find((name) => words.has(name));
}

function emptied(name: string, line: LogLine, { step }: Hit): Stated {
  return {
    ...unsetVariable(name, step),
    cause: `The workflow passes ${code(name)} with an empty value, and the step stopped with: ${quotedFrom(line)}`,
    evidence: [line],
  };
}

/** The empty variable that the failing code reads, or failing that, one whose name fits the error. */
function readEmptyValue(hit: Hit, fitting: RegExp): Stated | undefined {
  const empty = emptyVariables(hit.step);
  const source = [...before(hit, 20).map(({ body }) => body), ...hit.step.script].join(' ');
  const name = namedIn(source, empty) ?? empty.find((each) => fitting.test(each));
  return name ? emptied(name, hit.line, hit) : undefined;
}

export const EMPTY_VALUE_RULES: readonly Rule[] = [
  lastWord(
    ['Invalid URL', 'parse URL from', 'URL is missing', 'unknown url type', 'usage: ssh', 'Bad port'],
    /URL(?: ''|$| from ?(?:$|\/)| '\/| is missing)|url type: '(?:'|\/)|^usage: ssh|^Bad port ''/,
    (hit) => readEmptyValue(hit, /URL|URI|HOST|HOOK|ENDPOINT/),
  ),
  lastWord(['line 1 column 1 (char 0)', 'Unexpected end of JSON input'], /Error/, (hit) =>
    readEmptyValue(hit, /JSON|CREDENTIALS|SERVICE_ACCOUNT/),
  ),
  lastWord(['exists, but is empty', 'SecKeychainItemImport', 'Tag number over 30'], /: /, (hit) =>
    readEmptyValue(hit, /BASE64|CERT|KEYSTORE|P12/),
  ),
  lastWord([": ''\n", ' ‘’:', " '': ", ' "": '], /invalid|cannot|could not/i, (hit) =>
    readEmptyValue(hit, /PORT|_ID$|BUCKET/),
  ),
  lastWord('NoneType', /^(?:Type|Attribute)Error: /, (hit) => {
    const name = valueIn(before(hit, 2), /\bos\.(?:getenv|environ\.get)\(['"](\w+)['"]\)/);
    return name && !hit.step.env[name] ? unsetVariable(name, hit.step) : undefined;
  }),
  // A `${{ secrets.X }}` that does not exist leaves a test of nothing in the script, whatever language it complains in.
  rule('\nProcess completed with exit code 1.', (hit) => {
    const guard = hit.step.script.findIndex((text) => /-z (?:""|'') \]/.test(text));
    const branch = guard < 0 ? '' : hit.step.script.slice(guard, guard + 5).join('\n');
    const said = nonBlank(before(hit, 4)).findLast(({ body }) => branch.includes(body.trim()));
    return (
      said && {
        subtype: 'secret_unset',
        cause: `A secret or variable that the script tests for is empty: ${quotedFrom(said)}`,
        fix: 'Define the secret or variable that the script’s `-z` test reads, under the name that the workflow uses.',
        evidence: [said],
        factors: [WITHHELD_SECRETS],
      }
    );
  }),
  rule('\nProcess completed with exit code ', (hit) => {
    const empty = emptyVariables(hit.step);
    if (empty.length === 0 || runsTests(hit.step)) return undefined;
    const closing = nonBlank(before(hit, 3)).filter((line) => isReport(line) && !carriesOn(line));
    // This holds in whatever language the script complains.
    for (const line of closing) {
      const name = namedIn(line.body, empty);
      if (name && !line.body.includes(`${name}=`)) return { ...emptied(name, line, hit), strength: 'clue' };
    }
    const [secret] = emptySecrets(hit.step);
    const last = closing.find(complains);
    const isAlone = !Object.values(hit.step.env).includes('***');
    return secret && last && isAlone && hit.index <= SHORT_OUTPUT
      ? { ...emptied(secret, last, hit), strength: 'symptom' }
      : undefined;
  }),
];

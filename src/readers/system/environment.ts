import type { Stated } from '../../model/finding.js';
import { carriesOn, complains, isReport, quotedFrom } from '../common/complaints.js';
import {
  WITHHELD_SECRETS,
  emptySecrets,
  namesCredential,
  noCredentials,
  unsetVariable,
} from '../common/credentials.js';
import { endsStep, isLastWord, lastWord, verdictIfLast } from '../common/ending.js';
import { after, before, findFirst } from '../lines.js';
import { clue, rule, type Hit, type Reader } from '../reader.js';
import { EMPTY_VALUE_RULES } from './empty-values.js';

/** Upper case with an underscore: the one shape that is a variable's name in any sentence. */
const NAME = /\b[A-Z][A-Z\d]{0,40}_[A-Z\d_]{1,60}\b/g;
const SAYS_VARIABLE = /\benv(?:ironment)?[ _-]?var|\bsecrets?\b|\bprocess\.env\b/i;

function variableIn(text: string): string | undefined {
  const named = text.match(NAME)?.find((name) => !/^(?:ERR|E|ERROR)_|_ERROR$/.test(name));
  const [, introduced, subject] =
    /variable:? ['"`$]{0,2}(?<introduced>[A-Z][A-Z\d]{2,40})\b|\b(?<subject>[A-Z]{4,40}) (?:is not set|env)/.exec(
      text,
    ) ?? [];
  return named ?? introduced ?? subject;
}

function readComplaint(hit: Hit): Stated | undefined {
  const { line, step } = hit;
  const name = variableIn(line.body);
  if (!name || line.body.length > 400 || !isReport(line) || carriesOn(line)) return undefined;
  if (/ReferenceError|NameError/.test(line.body)) return undefined;
  // A variable that the step was given is not the unset one.
  if (step.env[name]) return undefined;
  const last = verdictIfLast(hit, 3) === 'verdict';
  const isVariable = SAYS_VARIABLE.test(line.body) || namesCredential(name) || name in step.env;
  const failing = last || complains(line);
  if (
    !failing ||
    !(
      isVariable ||
      /(?:not (?:been )?set|must be set|unset|not be empty)\b|\bNo [A-Z_]+ (?:provided|set|specified)/.test(line.body)
    )
  )
    return undefined;
  return { ...unsetVariable(name, step), strength: last && isVariable ? 'verdict' : 'clue' };
}

function unnamedSecret({ line, step }: Hit): Stated {
  const named = variableIn(line.body);
  if (named && !step.env[named]) return unsetVariable(named, step);
  const [name] = emptySecrets(step);
  if (name) return noCredentials('The command', name, step);
  return {
    subtype: 'secret_unset',
    cause: `The step did not get a credential that it needs: ${quotedFrom(line)}`,
    fix: 'Define the secret in the repository or the job’s environment, and pass it to the step under `with:` or `env:`.',
    factors: [WITHHELD_SECRETS],
  };
}

function readUnnamedSecret(hit: Hit): Stated | undefined {
  const { line, step } = hit;
  if (!isReport(line) || carriesOn(line) || variableIn(line.body)) return undefined;
  // The runner leaves an empty input out of the step's header, so there may be nothing to name.
  const counts = emptySecrets(step).length > 0 || line.level === 'error' || endsStep(hit, 2) || isLastWord(hit);
  return counts ? { ...unnamedSecret(hit), strength: 'clue' } : undefined;
}

export const environment: Reader = {
  name: 'environment',
  title: 'Unset variables and secrets',
  rules: [
    rule(
      [
        'not set',
        'not been set',
        "n't set",
        'is unset',
        'must be set',
        'to be set',
        'is required',
        'are required',
        'is missing',
        'is empty',
        'is undefined',
        'must provide',
        ' provided',
        'not be empty',
        'envvar',
        'is not defined',
        '_KEY not found',
        '_TOKEN not found',
        'not configured',
        'not provided',
        'must be provided',
        'must be defined',
        'Missing ',
        'missing required',
        'Please set',
        'please set',
        'nvironment variable',
        'env var',
        ' secret',
      ],
      /\b(?:not (?:been )?(?:set|defined|found|configured|provided|present|available|specified)|unset|missing|required|requires|empty|undefined|(?:must|to) be (?:set|provided|defined)|(?:please|must) (?:set|define|provide)|set the|resolve environment|no value for|no [a-z]+_\w+ (?:provided|set|specified))\b|n't set\b/i,
      readComplaint,
    ),
    clue(/KeyError: '([A-Z][A-Z\d_]+)'$/, (hit, name) => {
      const lookup = findFirst(before(hit, 12), /\benviron\b|<frozen os>|\bos\.py\b/);
      if (!lookup) return undefined;
      return { ...unsetVariable(name, hit.step), evidence: [hit.line, lookup.line] };
    }),
    clue(
      ['key not found: "', 'could not fetch environment variable "', "Could not resolve placeholder '"],
      /(?:key not found:|could not fetch environment variable|resolve placeholder) ["']([A-Z][A-Z\d_]+)["']/,
      ({ step }, name) => unsetVariable(name, step),
    ),
    clue(
      ['variables:\n', 'secrets:\n', 'variable(s):\n', 'secret(s):\n', 'are missing:\n', 'not set:\n', 'variables: {'],
      /(?:missing|invalid|not set|required).{0,40}(?:variable|secret)|(?:variable|secret).{0,40}(?:missing|not set)/i,
      (hit) => {
        const first = findFirst(after(hit, 2), /^\W{0,8}([A-Z][A-Z\d]*_\w+)/);
        if (!first || carriesOn(hit.line)) return undefined;
        return { ...unsetVariable(first.captures[0], hit.step), evidence: [hit.line, first.line] };
      },
    ),
    // pydantic-settings fills each field from the variable of that name.
    clue(/validation errors? for \w*Settings$/, (hit) => {
      const [field, problem] = after(hit, 2);
      const name = /^(?:E +)?(\w+)$/.exec(field?.body ?? '')?.[1];
      if (!name || !/[Ff]ield required/.test(problem?.body ?? '')) return undefined;
      return {
        ...unsetVariable(name.toUpperCase(), hit.step),
        evidence: [hit.line, field, problem],
      };
    }),
    rule(
      [
        'oken',
        'API key',
        'API Key',
        'api key',
        'api_key',
        'apiKey',
        'assword',
        'redentials',
        'ebhook',
        'rivate key',
        'deploy key',
        'icense key',
        'Bearer ',
        'ecret',
      ],
      /\b(?:no|missing|empty|without an?|not found|provide (?:an?|at least one))!? (?:\w{1,20} ){0,4}(?:\w{0,10}token|(?:api|private|deploy|license).?key|password|credentials|webhook)|(?:\bsecrets?|token|(?:api|private|license).?key|password|credentials|webhook(?:.?url)?)['"`]? (?:is |are |was )?(?:required|missing|empty|not (?:set|found|provided|specified|configured)|must be (?:set|provided))|header value b'Bearer '/i,
      readUnnamedSecret,
    ),
    lastWord(
      ['Key ', 'Key.', 'Key/', 'Key\n', 'Url ', 'Secret', 'secrets.', 'onnection string', 'ot logged in', '.env.local'],
      /\b(?:missing|no|neither|cannot find|expected either) (?:(?:api|secret|publishable|signing|private|access|license)Key\b|clientSecret|(?:\w{1,12} )?connection string)|\b(?:(?:supabase|database)Url|(?:api|secret|supabase|private|access)Key) is (?:required|missing)|\bspecify secrets\.|\bnot logged in\b|\b(?:add|define) .{1,60} \.env\.local/i,
      unnamedSecret,
    ),
    // Rust's error for an unset variable does not hold its name.
    lastWord(/(?::|Error\() ?NotPresent\)?$/, () => ({
      subtype: 'variable_unset',
      cause: 'The program read an environment variable that is not set.',
      fix: 'Find the `env::var` call behind the error, and add that variable to the step’s `env:`.',
    })),
    ...EMPTY_VALUE_RULES,
  ],
};

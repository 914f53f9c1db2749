// How programs in any language say, in an exception or a failed test, that they lack an environment variable.
import type { Stated } from '../../model/finding.js';
import { capture } from '../lines.js';
import { unsetVariable } from './credentials.js';

const UNSET = [
  /^Set the ([A-Z][A-Z\d_]+) environment variable/,
  /^([A-Z][A-Z\d_]+) not found\. Declare it as envvar/,
  /[Ee]nvironment variable:? ['"`]?([A-Z][A-Z\d_]{2,80})['"`]? (?:is |was )?(?:not |missing|required|must be)/,
  /\b([A-Z][A-Z\d_]{2,80})['"`]? env(?:ironment)? var(?:iable)? (?:is |was )?(?:not |missing|required|must be)/,
  /(?:[Ss]et|setting) (?:the )?['"`]?([A-Z][A-Z\d_]{2,80})['"`]? env(?:ironment)? var/,
  /(?:^|: )[Mm]issing (?:required )?env(?:ironment)? var(?:iables?)?:? ['"`]?([A-Z][A-Z\d_]+)/,
  /Environment variable not found: ([A-Z][A-Z\d_]+)/,
  /\b([A-Z][A-Z\d]{0,40}_[A-Z\d_]{1,60})(?: (?:is not|must be|not) set\b|.{0,80}: NotPresent$)/,
  /^The (SECRET_KEY) setting must not be empty/,
];

export function lacksVariable(message: string): Stated | undefined {
  const name = UNSET.map((pattern) => capture(pattern, message)?.[0]).find(Boolean);
  return name === undefined ? undefined : unsetVariable(name);
}

// What a step's own script shows: the quiet command that failed it, or the check that it makes itself.
import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { runsTests } from '../../model/purpose.js';
import type { Subtype } from '../../schema/taxonomy.js';
import { complains, isReport, quotedFrom } from '../common/complaints.js';
import { endsQuietly } from '../common/ending.js';
import { meaningOf, when, type Wordings } from '../common/wordings.js';
import { after, before, nonBlank } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

/** Commands that answer with their status alone. */
const QUIET_COMMANDS: Wordings = [
  when(/^(?:test|\[\[?) -[defsx] "?([^\s"]+)"?(?: \]\]?)?$/, ([path]) => ({
    subtype: 'wrong_path',
    fix: `Make an earlier step create ${code(path)}, or correct its path.`,
  })),
  when(/^(?:test|\[\[?) -z "?\$\((go(?:fmt|imports|fumpt)) /, ([tool]) => ({
    subtype: 'format',
    fix: `Run ${code(`${tool} -w .`)} and commit the result.`,
  })),
  when(/^git diff(?:-index)? [^|&]*--quiet[^|&]*$|^(?:test|\[\[?) -z "?\$\(git (?:status|diff)[^|&]*$/, () => ({
    subtype: 'stale_generated_files',
    fix: 'Run the commands before it locally, and commit the files that they change.',
  })),
  when(/^ssh-keyscan [^|&]+$/, () => ({
    subtype: 'connection',
    next: 'Check that the host and port are set and right, and that the server’s firewall admits the runner.',
  })),
  when(/^(?:[^|&]+\| )?grep -[A-Za-z]{0,4}q[^|&]+$/, () => ({
    subtype: 'assertion',
    next: 'Print what `grep` searches, to see why the expected text is not in it.',
  })),
];

function readQuietCommand(hit: Hit): Stated | undefined {
  if (!endsQuietly(hit) || hit.step.script.some((text) => /\bexit\b|set \+e/.test(text))) return undefined;
  // Output may come from a later command, which then ran and could itself have failed.
  const commands = hit.step.script.filter((text) => text.trim() !== '');
  const suspects = commands.slice(nonBlank(hit.lines).length > 1 ? -1 : 0).flatMap((text) => {
    const meaning = meaningOf(text.trim(), QUIET_COMMANDS);
    return meaning?.subtype ? { ...meaning, command: text.trim(), subtype: meaning.subtype } : [];
  });
  const [suspect] = suspects;
  if (!suspect || suspects.some(({ subtype }) => subtype !== suspect.subtype)) return undefined;
  const { command, subtype, fix, next } = suspect;
  const which = suspects.length > 1 ? `one of its tests, such as ${code(command)},` : code(command);
  return { subtype, cause: `The step stated no error, and ${which} fails without a word.`, fix, next };
}

type Complaint = readonly [RegExp, Subtype, Pick<Stated, 'fix' | 'next'>];

/** What scripts test for, by how they word the result. The first that matches is used. */
const COMPLAINTS: readonly Complaint[] = [
  [
    /health.?check|(?:failed to|not|n't|never) (?:start|come up|respond)|\bnot (?:ready|healthy|responding|reachable)|\bunhealthy|\bis down\b/i,
    'connection',
    {
      next: 'Print the service’s own log when this happens, to see why it does not answer. If it is only slow, wait longer.',
    },
  ],
  [
    /(?:secret|credential|key|token|password)s? (?:were |was )?(?:found|detected)|(?:found|detected|potential|possible|hard-?coded) (?:\w{1,12} )?(?:secret|credential|api key|password)/i,
    'security_audit',
    { fix: 'Take what it found out of the repository, and revoke it if it is a real credential.' },
  ],
  [
    /invalid (?:JSON|YAML|TOML|XML)|not valid (?:JSON|YAML|TOML|XML)/i,
    'syntax',
    { next: 'Run the file through its parser locally, which names the line.' },
  ],
  [
    /mismatch|(?:not|n't) match|\bbump|too (?:large|big|long|many|low)|\bexceeds|already (?:exists|published)|\bonly\b|\bforbidden \w|\bbranch\b|^\W*found \S|\b(?:detected|(?<!not )found) in\b/i,
    'policy_check',
    { next: 'Read the condition above that message in the step’s script: it states the rule that was broken.' },
  ],
];

/** Whether the script holds the start of the message, and so prints it itself. */
function isEchoed({ line, step }: Hit): boolean {
  const opening = /[A-Za-z]{2,30} [A-Za-z]{2,30}/.exec(line.body)?.[0];
  return (
    opening !== undefined && step.script.some((text) => /\becho |printf |Write-/.test(text) && text.includes(opening))
  );
}

/** A script that states a complaint and stops at once has made a check of its own. */
function readComplaint(exit: Hit): Stated | undefined {
  if (runsTests(exit.step)) return undefined;
  const line = nonBlank(before(exit, 4))
    .reverse()
    .find((each) => isReport(each) && complains(each));
  if (!line) return undefined;
  const hit = { ...exit, line, index: exit.lines.lastIndexOf(line) };
  if (!/^\s*❌/.test(line.body) && !isEchoed(hit)) return undefined;
  const complaint = COMPLAINTS.find(([pattern]) => pattern.test(line.body));
  if (!complaint || /\b(?:HTTP|status)\b/i.test(line.body)) return undefined;
  const [, subtype, advice] = complaint;
  const meaning: Stated = { subtype, cause: `The step's script stopped with: ${quotedFrom(line)}`, ...advice };
  // What was printed before the complaint may be its reason.
  const isAlone = !before(hit, 40).some(complains);
  const details = nonBlank([...after(hit, 2, /^Process completed/), ...before(hit, 1)]);
  return { ...meaning, strength: isAlone ? 'clue' : 'symptom', evidence: [line, ...details] };
}

export const scripts: Reader = {
  name: 'scripts',
  title: 'A script’s own checks, and commands that fail without a word',
  rules: [rule('\nProcess completed with exit code 1.', (hit) => readComplaint(hit) ?? readQuietCommand(hit))],
};

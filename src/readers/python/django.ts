import { code, sentence } from '../../base/prose.js';
import { after, findFirst } from '../lines.js';
import { rule, type Reader } from '../reader.js';

export const django: Reader = {
  name: 'django',
  title: 'Django management commands',
  rules: [
    rule("\nMigrations for '", /'(\w+)':$/, (hit) => ({
      subtype: 'stale_generated_files',
      strength: hit.step.script.some((line) => /makemigrations.{0,80}--check/.test(line)) ? 'verdict' : 'symptom',
      cause: `The models of the app ${code(hit.captures[0])} have changes that no migration covers.`,
      fix: 'Run `python manage.py makemigrations` and commit the new migration.',
      evidence: [hit.line, ...after(hit, 4, /^\S/)],
      command: 'python manage.py makemigrations',
    })),
    rule('CommandError: Conflicting migrations detected', ({ line }) => ({
      subtype: 'build_config',
      cause: sentence(line.body.slice(line.body.indexOf('Conflicting'))),
      fix: 'Run `python manage.py makemigrations --merge`, or renumber the newer migration, and commit it.',
    })),
    rule('SystemCheckError: System check identified some issues', (hit) => {
      const details = after(hit, 30);
      const issue = findFirst(details, /^(?<subject>\S+): \((?<id>\w+\.[EWC]\d+)\) (?<message>.+)/);
      if (!issue) return undefined;
      const [subject, id, message] = issue.captures;
      const hint = findFirst(after({ lines: details, index: details.indexOf(issue.line) }, 1), /HINT: (.+)/);
      return {
        subtype: 'build_config',
        cause: `Django's system check ${code(id)} failed${subject === '?' ? '' : ` for ${code(subject)}`}: ${sentence(message)}`,
        subjects: [id, subject],
        next: `Change the model or setting until \`python manage.py check\` no longer reports ${code(id)}.`,
        help: hint?.captures[0],
        reproduce: 'python manage.py check',
        evidence: [issue.line, hit.line, hint?.line],
      };
    }),
  ],
};

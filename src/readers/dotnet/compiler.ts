import type { Finding } from '../../model/finding.js';
import { checker, messageRule, type Said } from '../common/checker.js';
import { conflict } from '../common/dependencies.js';
import { cli } from '../common/invocation.js';
import { rule, type Hit, type Reader, type Rule } from '../reader.js';
import { readDiagnostic } from './diagnostic.js';

const SYNTAX = /^(?:CS10(?:0[1-3]|10|2[26])|CS151[349]|CS1525|CS1733|CS8300|FS0010|FS0058)$/;
const ANALYZERS = [
  'CA1',
  'CA2',
  'CA3',
  'CA5',
  'SA0',
  'SA1',
  'IDE',
  'RCS',
  'RS0',
  'MA0',
  'IL2',
  'IL3',
  'S1',
  'S2',
  'S3',
  'S4',
  'S6',
  'xUnit',
  'NUnit',
  'MSTEST',
  'SYSLIB',
  'ASP',
  'VSTHRD',
];

const BUILD = cli('dotnet build');
const COMPILER = checker('The compiler', 'compile', BUILD);
const ANALYZER = checker('An analyzer', 'lint', BUILD);
const FORMAT = checker('dotnet format', 'format', cli('dotnet format', { check: '--verify-no-changes', write: '' }));
const CSHARPIER = checker('CSharpier', 'format', () => ({
  check: 'dotnet csharpier check .',
  write: 'dotnet csharpier format .',
}));

function codeRule(
  prefixes: readonly string[],
  read: (hit: Hit, said: Said & { code: string }) => Finding | undefined,
): Rule {
  return rule(
    prefixes.map((prefix) => `error ${prefix}`),
    (hit) => {
      const found = readDiagnostic(hit.line);
      const message = found?.message.replace(/ \((?:are you missing [^)]{0,200}|https:\S{1,300})\)$/, '') ?? '';
      return found && read(hit, { code: found.id, message, at: found.where });
    },
  );
}

export const compiler: Reader = {
  name: 'dotnet-build',
  title: 'C#, F# and Visual Basic compilers, and Roslyn analyzers',
  rules: [
    codeRule(['CS', 'FS', 'BC3', 'RZ', 'XLS', 'XFC', 'AVLN', 'MC3'], (hit, said) => {
      const { code, message, at } = said;
      if (code === 'CS1705')
        return conflict('nuget', /uses '([^',]+)/.exec(message)?.slice(1) ?? [], { detail: message, places: [at] });
      const check = SYNTAX.test(code) ? 'syntax' : code.startsWith('CS86') ? 'type_check' : 'compile';
      return /\d$/.test(code) ? COMPILER(hit, { ...said, check }) : undefined;
    }),
    codeRule(ANALYZERS, (hit, said) => {
      if (!/\.(?:cs|vb|razor)$/.test(said.at?.path ?? '')) return undefined;
      return (said.code === 'IDE0055' ? FORMAT : ANALYZER)(hit, said);
    }),
  ],
};

export const format: Reader = {
  name: 'dotnet-format',
  title: 'dotnet format and CSharpier',
  rules: [
    codeRule(['WHITESPACE', 'ENDOFLINE', 'FINALNEWLINE', 'CHARSET', 'IMPORTS'], FORMAT),
    messageRule(' - Was not formatted.', /^(?:Error )?(?<path>\S.{0,400}?) - Was not formatted/, (hit, said) =>
      CSHARPIER(hit, { ...said, tool: 'csharpier' }),
    ),
  ],
};

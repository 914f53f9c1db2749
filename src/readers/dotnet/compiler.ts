import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import type { Explanation } from '../../model/finding.js';
import { capture, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { compileFix } from '../common/compile-fix.js';
import { diagnosticRule, type Diagnostic } from './diagnostic.js';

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

const fileOf = ({ where }: Diagnostic) => code(baseName(where?.path ?? 'the project'));

function explainError(diagnostic: Diagnostic): Explanation {
  const { id, message } = diagnostic;
  const file = fileOf(diagnostic);
  const [quoted] = capture(/'([^']+)'/, message) ?? [];
  const cause = `${file} does not compile (${id}): ${sentence(message.replace(/ \(are you missing [^)]*\)$/, ''))}`;
  if (id === 'CS1705') {
    return {
      subtype: 'resolution_conflict',
      cause,
      fix: 'Reference the higher version of that assembly in every project.',
    };
  }
  if (quoted && /^(?:CS0246|CS0234|CS0103|FS0039)$/.test(id)) {
    return {
      subtype: 'compile',
      cause,
      fix: `Declare ${code(quoted)}, or add the \`using\` directive or reference that provides it. If it was renamed, update ${file}.`,
    };
  }
  const subtype = SYNTAX.test(id) ? 'syntax' : id.startsWith('CS86') ? 'type_check' : 'compile';
  return { subtype, cause, fix: compileFix(message, diagnostic.where ?? { path: 'the project' }) };
}

export const compiler: Reader = {
  name: 'dotnet-build',
  title: 'C#, F# and Visual Basic compilers, and Roslyn analyzers',
  rules: [
    diagnosticRule(['CS', 'FS', 'BC3', 'RZ', 'XLS', 'XFC', 'AVLN', 'MC3'], (diagnostic) =>
      /\d$/.test(diagnostic.id) ? explainError(diagnostic) : undefined,
    ),
    diagnosticRule(ANALYZERS, (diagnostic) => {
      if (!/\.(?:cs|vb|razor)$/.test(diagnostic.where?.path ?? '')) return undefined;
      const { id, message } = diagnostic;
      return {
        subtype: id === 'IDE0055' ? 'format' : 'lint',
        cause: `${fileOf(diagnostic)} breaks the analyzer rule ${code(id)}: ${sentence(message.replace(/ \(https:\S+\)$/, ''))}`,
        fix: `Change ${fileOf(diagnostic)} so that it passes ${code(id)}. \`dotnet format\` applies the fix where the rule has one.`,
      };
    }),
  ],
};

export const format: Reader = {
  name: 'dotnet-format',
  title: 'dotnet format and CSharpier',
  rules: [
    diagnosticRule(['WHITESPACE', 'ENDOFLINE', 'FINALNEWLINE', 'CHARSET', 'IMPORTS'], (diagnostic) => ({
      subtype: 'format',
      cause: `${fileOf(diagnostic)} is not formatted as \`dotnet format\` wants: ${sentence(diagnostic.message)}`,
      fix: 'Run `dotnet format` and commit the result.',
      command: 'dotnet format',
    })),
    {
      cue: ' - Was not formatted.',
      pattern: /^(?:Error )?(\S.{0,400}?) - Was not formatted/,
      read: ({ captures: [path] }) => ({
        subtype: 'format',
        strength: 'verdict',
        tool: 'csharpier',
        cause: `CSharpier would reformat ${code(baseName(path))}.`,
        fix: 'Run `dotnet csharpier format .` and commit the result.',
        command: 'dotnet csharpier format .',
        places: [place(path)],
      }),
    },
  ],
};

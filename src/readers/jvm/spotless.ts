import { code, listOf } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import type { Stated } from '../../model/finding.js';
import { place } from '../lines.js';
import type { Reader } from '../reader.js';
import { findText, textAfter, textOf, untagged } from './tags.js';

function unformatted(tool: string, files: readonly string[], command: string): Stated {
  return {
    subtype: 'format',
    strength: 'verdict',
    cause: `${tool} would reformat ${listOf(files.map((file) => code(baseName(file)))) || 'some files'}.`,
    fix: `Run ${code(command)} and commit the result.`,
    command,
    places: files.map((file) => place(file)),
  };
}

export const spotless: Reader = {
  name: 'spotless',
  title: 'Spotless and other Java formatters',
  rules: [
    {
      cue: 'The following files had format violations',
      read(hit) {
        if (hit.line.body.startsWith('Caused by')) return undefined;
        const block = textAfter(hit, 200, /^(?:Run '|\* Try:)/);
        const files = block.filter(
          (line) => /^[\w.][\w./\\-]*\.\w+$/.test(textOf(line)) && /[/\\]|\.(?:xml|md|gradle|kts)$/.test(line.body),
        );
        const hunk = findText(block, /^@@ -(\d+)/)?.captures[0];
        const command = hit.line.body.includes('Failed to execute goal')
          ? 'mvn spotless:apply'
          : './gradlew spotlessApply';
        const paths = files.map(textOf);
        return {
          ...unformatted('Spotless', paths, command),
          evidence: [hit.line, ...files.slice(0, 5)],
          block: [hit.line, ...block],
          places: paths.map((path, index) => place(path, index === 0 ? hunk : '')),
        };
      },
    },
    {
      cue: 'Non complying file: ',
      pattern: /Non complying file: (.+)/,
      read: ({ captures: [path] }) => ({
        ...unformatted('google-java-format', [path], 'mvn fmt:format'),
        tool: 'fmt-maven-plugin',
      }),
    },
    {
      cue: ['has not been previously formatted', 'Imports are not sorted in '],
      pattern: /File '([^']+)' has not been|Imports are not sorted in (\S+)/,
      read: ({ captures: [file, unsorted] }) =>
        file
          ? { ...unformatted('The formatter plugin', [file], 'mvn formatter:format'), tool: 'formatter-maven-plugin' }
          : { ...unformatted('The import sorter', [unsorted], 'mvn impsort:sort'), tool: 'impsort' },
    },
    {
      cue: 'Formatting violations found in the following files',
      read(hit) {
        const files = textAfter(hit, 40, /^Run `/).filter((line) => textOf(line).startsWith('* '));
        const command = hit.line.body.includes('Failed to execute goal')
          ? 'mvn spring-javaformat:apply'
          : './gradlew format';
        return {
          ...unformatted(
            'Spring Java Format',
            files.map((line) => textOf(line).slice(2)),
            command,
          ),
          tool: 'spring-javaformat',
          evidence: [hit.line, ...files.slice(0, 5)],
        };
      },
    },
    {
      cue: ["isn't formatted properly", 'files must be formatted'],
      pattern: untagged(/^scalafmt: (\S+) isn't formatted properly|scalafmt: \d+ files must be formatted/),
      read: ({ captures: [path] }) => ({
        ...unformatted('scalafmt', path ? [path] : [], 'sbt scalafmtAll scalafmtSbt'),
        tool: 'scalafmt',
      }),
    },
  ],
};

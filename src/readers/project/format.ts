// Version 1 of the rules file. Projects keep these files, so whatever is valid here must stay valid.
import { RE2JS } from 're2js';
import * as z from 'zod';
import { messageOf } from '../../schema/problem.js';
import { FAILURE_TYPES, SEVERITIES, TAXONOMY } from '../../schema/taxonomy.js';
import { fill } from './template.js';

// Every pattern runs on every line, so these bound the time that a file can cost.
const MAX_PATTERNS = 200;
const MAX_PATTERN_CHARS = 1000;

/** The analysis's schema takes no shorter cause or fix. */
const MIN_PROSE_CHARS = 10;
const MAX_PROSE_CHARS = 1000;

const pattern = z
  .string()
  .max(MAX_PATTERN_CHARS, `must be at most ${MAX_PATTERN_CHARS} characters`)
  .transform((source, context) => {
    try {
      // A YAML block (`|` or `>`) ends in a line break, which no line holds.
      const compiled = RE2JS.compile(source.replace(/\n$/, ''));
      if (!compiled.test('')) return compiled;
      context.addIssue('must not match an empty line');
    } catch (error) {
      context.addIssue(`is not RE2 syntax (${messageOf(error).replace('error parsing regexp: ', '')})`);
    }
    return z.NEVER;
  });

const prose = z
  .string()
  .max(MAX_PROSE_CHARS, `must be at most ${MAX_PROSE_CHARS} characters`)
  .transform((text) => text.trim().replace(/\s+/g, ' '))
  .refine(
    (text) => fill(text, () => '').trim().length >= MIN_PROSE_CHARS,
    `must have at least ${MIN_PROSE_CHARS} characters besides its captures`,
  );

const rule = z
  .strictObject({
    pattern,
    type: z.enum(FAILURE_TYPES),
    subtype: z.string().optional(),
    cause: prose,
    fix: prose,
    runbook: z.url({ protocol: /^https$/, normalize: true, error: 'must be an https:// address' }).optional(),
    transient: z.boolean().optional(),
    severity: z.enum(SEVERITIES).optional(),
  })
  .transform((given, context) => {
    const subtypes = TAXONOMY[given.type];
    const subtype = subtypes.find((each) => each === given.subtype);
    if (subtype !== given.subtype) {
      context.addIssue({ code: 'invalid_value', values: [...subtypes], path: ['subtype'], input: given.subtype });
    }
    return { ...given, subtype };
  });

/** A key with nothing under it, as when every entry is commented out, is an empty list. */
const listOf = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .max(MAX_PATTERNS, `must have at most ${MAX_PATTERNS} entries`)
    .nullish()
    .transform((items) => items ?? []);

export const rulesFileSchema = z.strictObject({
  version: z.literal(1),
  rules: listOf(rule),
  ignore: listOf(pattern),
});

export type RulesFile = z.infer<typeof rulesFileSchema>;
export type ProjectRule = RulesFile['rules'][number];

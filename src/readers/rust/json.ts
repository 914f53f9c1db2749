// What `cargo --message-format=json` prints of a compiler's error.
import * as z from 'zod';
import type { Said } from '../common/checker.js';
import { place } from '../lines.js';

const Span = z.object({
  file_name: z.string(),
  line_start: z.number(),
  column_start: z.number(),
  is_primary: z.boolean(),
  label: z.string().nullish(),
  suggested_replacement: z.string().nullish(),
});
const Note = z.object({ level: z.string(), message: z.string(), spans: z.array(Span) });

export const CompilerError = z.object({
  message: Note.extend({
    level: z.literal('error'),
    code: z.object({ code: z.string() }).nullish(),
    children: z.array(Note),
  }),
});

export function saidIn({ message: { code, message, spans, children } }: z.infer<typeof CompilerError>): Said {
  const span = spans.find(({ is_primary }) => is_primary);
  const help = children.find(
    (note) => note.level === 'help' && !/^(?:for further|to override|to escape)/.test(note.message),
  );
  const edit = help?.spans[0]?.suggested_replacement?.trim();
  const from = /(\w{1,100})`/.exec(message)?.[1];
  return {
    code: code?.code,
    message: span?.label ? `${message} (${span.label})` : message,
    at: span && place(span.file_name, String(span.line_start), String(span.column_start)),
    help: help && edit ? `${help.message}: \`${edit}\`` : help?.message,
    rename: from && edit && help?.message.includes('similar name') ? { from, to: edit } : undefined,
  };
}

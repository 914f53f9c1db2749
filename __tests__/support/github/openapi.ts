// Holds requests to GitHub's own description of its API.
import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import formats from 'ajv-formats';
import type { ApiRequest } from './route.js';

interface Schema {
  properties?: Record<string, Schema>;
  items?: Schema;
}

interface Operation {
  method: string;
  path: string;
  parameters?: { name: string; required?: boolean; schema: Schema }[];
  body?: Schema;
}

const OPERATIONS: Record<string, Operation> = JSON.parse(
  readFileSync(new URL('../../fixtures/github-openapi/operations.json', import.meta.url), 'utf8'),
);

const bodies = formats.default(new Ajv({ strict: false }));
const parameters = formats.default(new Ajv({ strict: false, coerceTypes: true }));

/** The operation that a request is for, and its path parameters. */
export function identify(method: string, pathname: string): Pick<ApiRequest, 'operation' | 'params'> | undefined {
  for (const [operation, described] of Object.entries(OPERATIONS)) {
    const pattern = described.path
      .replaceAll('.', '\\.')
      .replace(/\{(\w+)\}/g, (_, name) => `(?<${name}>${name === 'path' ? '.+' : '[^/]+'})`);
    const match = described.method === method ? new RegExp(`^${pattern}$`).exec(pathname) : null;
    if (!match) continue;
    const params = Object.entries(match.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]);
    return { operation, params: Object.fromEntries(params) };
  }
  return undefined;
}

/** Everything about a request that GitHub would reject or silently ignore. */
export function violationsOf({ operation, params, body }: ApiRequest): string[] {
  const { parameters: described = [], body: schema } = OPERATIONS[operation]!;
  const found = Object.entries(params).flatMap(([name, value]) => {
    const parameter = described.find((candidate) => candidate.name === name);
    if (!parameter) return [`unknown parameter ${name}`];
    // The schema has one time, though the text beside it allows the ranges of a search.
    if (name === 'created')
      return value.split('..').every((end) => parameters.validate(parameter.schema, end))
        ? []
        : [`bad parameter ${name}`];
    // `workflow_id` is an integer or a string, and once coerced a number would be both.
    return 'oneOf' in parameter.schema || parameters.validate(parameter.schema, value) ? [] : [`bad parameter ${name}`];
  });
  found.push(
    ...described.filter(({ name, required }) => required && !(name in params)).map(({ name }) => `no ${name}`),
  );
  if (schema && !bodies.validate(schema, body)) found.push(bodies.errorsText());
  if (schema) found.push(...unknownKeys(schema, body), ...undescribedLimits(body));
  return found.map((violation) => `${operation}: ${violation}`);
}

function unknownKeys({ properties, items }: Schema, value: unknown): string[] {
  if (Array.isArray(value)) return items ? value.flatMap((item) => unknownKeys(items, item)) : [];
  if (!properties || typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    key in properties ? unknownKeys(properties[key]!, item) : [`unknown key ${key}`],
  );
}

interface Written {
  status?: string;
  conclusion?: string;
  body?: string;
  output?: {
    summary?: string;
    text?: string;
    annotations?: {
      path: string;
      message: string;
      title?: string;
      start_line: number;
      end_line: number;
      start_column?: number;
    }[];
  };
}

/** Limits that GitHub enforces, though its schema does not state them. */
function undescribedLimits({ status, conclusion, body = '', output = {} }: Written): string[] {
  const { summary = '', text = '', annotations = [] } = output;
  const broken = {
    'completed without a conclusion': status === 'completed' && !conclusion,
    'body over 65536 characters': body.length > 65_536,
    'summary or text over 65535 bytes': [summary, text].some((part) => Buffer.byteLength(part) > 65_535),
    'annotation title over 255 characters': annotations.some(({ title = '' }) => title.length > 255),
    'annotation message over 64 KB': annotations.some(({ message = '' }) => Buffer.byteLength(message) > 65_536),
    'annotation path not relative': annotations.some(({ path }) => /^\.?\//.test(path)),
    'annotation lines out of order': annotations.some((note) => note.start_line < 1 || note.end_line < note.start_line),
    'annotation columns on several lines': annotations.some(
      (note) => note.start_column !== undefined && note.start_line !== note.end_line,
    ),
  };
  return Object.entries(broken).flatMap(([limit, isBroken]) => (isBroken ? [limit] : []));
}

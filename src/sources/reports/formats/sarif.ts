// SARIF 2.1.0. A run may describe its tool and rules after its results, so those are judged at the end.
import { unescape } from 'node:querystring';
import * as z from 'zod';
import type { Place } from '../../../model/place.js';
import { place } from '../../../readers/lines.js';
import { MAX_FAILURES } from '../limits.js';
import type { Contents, Violation } from '../report.js';
import type { JsonFormat, JsonPath } from './json.js';
import { abridged } from './kept.js';

/** Results that wait for their rule's level. */
const MAX_PENDING = 100_000;
const MAX_BASES = 8;

const maybe = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);
const [text, number] = [maybe(z.string()), maybe(z.number())];
const list = <T extends z.ZodType>(schema: T) => z.array(schema).catch([]);
const strings = maybe(z.record(z.string(), z.object({ text })));

const fileSchema = z.object({ uri: text, uriBaseId: text, index: number });
const ruleSchema = z.object({
  id: text,
  defaultConfiguration: maybe(z.object({ level: text })),
  messageStrings: strings,
  shortDescription: maybe(z.object({ text })),
});
const componentSchema = z.object({ name: text, rules: list(ruleSchema), globalMessageStrings: strings });
const runSchema = z.object({
  tool: maybe(z.object({ driver: componentSchema, extensions: list(componentSchema) })),
  originalUriBaseIds: maybe(z.record(z.string(), fileSchema)),
  artifacts: list(z.object({ location: maybe(fileSchema) })),
});
const regionSchema = z.object({ startLine: number, startColumn: number });
const resultSchema = z.object({
  ruleId: text,
  ruleIndex: number,
  rule: maybe(z.object({ id: text, index: number })),
  level: text,
  kind: text,
  baselineState: text,
  suppressions: list(z.object({ status: text })),
  message: maybe(z.object({ text, id: text, arguments: list(z.string()) })),
  locations: list(
    z.object({
      physicalLocation: maybe(z.object({ artifactLocation: maybe(fileSchema), region: maybe(regionSchema) })),
    }),
  ),
});

type Run = z.infer<typeof runSchema>;
type Result = z.infer<typeof resultSchema>;

export class Sarif implements JsonFormat {
  readonly paths = ['results.*', ...runSchema.keyof().options].map((part) => `$.runs.*.${part}`);
  readonly #runs = new Map<unknown, { parts: Record<string, unknown>; results: Result[] }>();
  #pending = 0;
  #unlisted = 0;

  take([, index, part]: JsonPath, value: unknown): void {
    const run = this.#runs.get(index) ?? { parts: {}, results: [] };
    this.#runs.set(index, run);
    if (part !== 'results') {
      run.parts[String(part)] = value;
      return;
    }
    const result = resultSchema.safeParse(value).data;
    if (!result || !mayBeError(result)) return;
    if (this.#pending++ < MAX_PENDING) run.results.push(result);
    else if (result.level) this.#unlisted++;
  }

  contents(): Contents {
    const all = [...this.#runs.values()].flatMap(({ parts, results }) => errorsOf(runSchema.parse(parts), results));
    const violations = all.slice(0, MAX_FAILURES);
    return { writer: '', tests: [], violations, unlisted: this.#unlisted + all.length - violations.length };
  }
}

function mayBeError({ level = 'error', kind = 'fail', baselineState, suppressions }: Result): boolean {
  const isSuppressed = suppressions.some(({ status = 'accepted' }) => status === 'accepted');
  return level === 'error' && kind === 'fail' && baselineState !== 'absent' && !isSuppressed;
}

function errorsOf(run: Run, results: readonly Result[]): Violation[] {
  const { driver, extensions = [] } = run.tool ?? {};
  const rules = new Map([driver, ...extensions].flatMap((each) => each?.rules ?? []).map((rule) => [rule.id, rule]));
  return results.flatMap((result) => {
    const id = result.ruleId ?? result.rule?.id;
    const rule = rules.get(id) ?? driver?.rules[result.ruleIndex ?? result.rule?.index ?? -1];
    if ((result.level ?? rule?.defaultConfiguration?.level) !== 'error') return [];
    const { text: own, id: key = '', arguments: values = [] } = result.message ?? {};
    const template =
      own ?? (rule?.messageStrings?.[key] ?? driver?.globalMessageStrings?.[key] ?? rule?.shortDescription)?.text;
    const message = abridged(template ?? '').replace(
      /\{(\d{1,2})\}/g,
      (slot, at: string) => values[Number(at)]?.slice(0, 2000) ?? slot,
    );
    return { by: driver?.name ?? '', rule: id ?? rule?.id ?? '', message: abridged(message), at: placeOf(result, run) };
  });
}

function placeOf({ locations }: Result, { artifacts, originalUriBaseIds }: Run): Place | undefined {
  const { artifactLocation: given, region } = locations[0]?.physicalLocation ?? {};
  let { uri, uriBaseId } = (given?.uri === undefined ? artifacts[given?.index ?? -1]?.location : given) ?? {};
  if (!uri) return undefined;
  // An absolute base is where the checkout stood, so a path is better without it.
  for (let bases = 0; uriBaseId !== undefined && bases < MAX_BASES; bases++) {
    const base: z.infer<typeof fileSchema> | undefined = originalUriBaseIds?.[uriBaseId];
    if (!base?.uri || /^\w+:/.test(base.uri)) break;
    [uri, uriBaseId] = [base.uri + uri, base.uriBaseId];
  }
  return place(unescape(uri), String(region?.startLine), String(region?.startColumn));
}

import type { Invocation } from './invocation.js';
import { UsageError } from './usage.js';

export async function serveMcp({ args, env }: Invocation): Promise<void> {
  if (args.inputs.length > 0) throw new UsageError('mcp takes no input. Start it in the folder that it may read.');
  const { serve } = await import('../mcp/main.js');
  serve({ env, redact: args.redact });
}

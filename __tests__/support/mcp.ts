import { pathToFileURL } from 'node:url';
import { afterEach } from '@jest/globals';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { bundleFile } from './bundle.js';

interface Start {
  cwd: string;
  env?: Record<string, string>;
  /** The client's folders. It reads the list anew for each request. */
  roots?: string[];
  /** Speaks the protocol of 2026, in which a server cannot send requests. */
  modern?: boolean;
}

/** Gives a test file a way to start the bundled server under the SDK's client. */
export function useMcp() {
  const clients: Client[] = [];
  afterEach(async () => void (await Promise.all(clients.splice(0).map((client) => client.close()))));

  return async ({ cwd, env, roots, modern }: Start) => {
    const client = new Client(
      { name: 'test', version: '1' },
      {
        capabilities: roots ? { roots: {} } : {},
        ...(modern && { versionNegotiation: { mode: { pin: '2026-07-28' } } }),
      },
    );
    clients.push(client);
    if (roots)
      client.setRequestHandler('roots/list', () => ({
        roots: roots.map((root) => ({ uri: pathToFileURL(root).href })),
      }));
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args: [bundleFile('cli.js'), 'mcp'], cwd, env }),
    );
    // With the list, the client holds each result to its tool's schema.
    const { tools } = await client.listTools();
    const call = async (name: string, args = {}) => {
      const { content, structuredContent, isError = false } = await client.callTool({ name, arguments: args });
      return {
        isError,
        text: content.map((part) => (part.type === 'text' ? part.text : '')).join(''),
        data: structuredContent,
      };
    };
    return { tools, call };
  };
}

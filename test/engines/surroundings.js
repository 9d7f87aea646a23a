import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';

/** Starts a program that ends when this process does, together with all that it has started. */
export function startProgram(command, args, options) {
  const child = spawn(command, args, { stdio: 'ignore', detached: true, ...options });
  process.once('exit', () => (child.exitCode ?? child.signalCode) === null && process.kill(-child.pid));
  return child;
}

/** Starts an X server in memory, and gives the environment for programs that use it and draw with Mesa. */
export async function startDisplay() {
  const args = ['-displayfd', '1', '-screen', '0', '1920x2880x24', '-nolisten', 'tcp', '-noreset'];
  const server = startProgram('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  return { ...process.env, DISPLAY: `:${Number(number)}`, GDK_BACKEND: 'x11', NO_AT_BRIDGE: '1' };
}

/** Starts a proxy that refuses everything, so that a browser reaches nothing but this machine. Gives its port. */
export async function startDeadEnd() {
  const server = createServer((_request, response) => response.writeHead(403).end());
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return server.address().port;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

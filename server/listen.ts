import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { DeltaError } from '../engine/errors.ts';
import { metricsServer } from './metrics.ts';
import type { Services } from './services.ts';

export function cannotListen(host: string, port: number, option: string, cause: NodeJS.ErrnoException): never {
  const why =
    cause.code === 'EADDRINUSE' ? `Something else is using that port. Choose another with ${option}.` : cause.message;
  throw new DeltaError('machine', 'cannot-listen', `Cannot listen on ${host}:${port}. ${why}`, { cause });
}

export function urlOf(server: Server): string {
  const { address, family, port } = server.address() as AddressInfo;
  const host = ['0.0.0.0', '::'].includes(address) ? '127.0.0.1' : family === 'IPv6' ? `[${address}]` : address;
  return `http://${host}:${port}`;
}

/** Returns their address, if a port was given for them. */
export async function serveMetrics({ settings, metrics, closers }: Services): Promise<string | undefined> {
  const { metricsHost, metricsPort } = settings;
  if (metricsPort === undefined) return undefined;
  const server = metricsServer(metrics).listen(metricsPort, metricsHost);
  await once(server, 'listening').catch((cause) => cannotListen(metricsHost, metricsPort, '--metrics-port', cause));
  closers.add(() => server.close().closeAllConnections());
  return `${urlOf(server)}/metrics`;
}

import type { RequestHandler } from 'express';
import type { ServerOptions } from '../cli/index.ts';

export function securityHeaders({
  allowOrigin,
  loadFrom,
  publicAddress,
}: Pick<ServerOptions, 'allowOrigin' | 'loadFrom' | 'publicAddress'>): RequestHandler {
  const hosts = ["'self'", ...loadFrom].join(' ');
  const policy = [
    `default-src ${hosts}`,
    // The Draco and meshopt decoders are WebAssembly, and Draco's runs in a worker made from a blob.
    `script-src ${hosts} 'wasm-unsafe-eval'`,
    "worker-src 'self' blob:",
    // A glTF's embedded buffers and textures are fetched from blob: and data: URLs. Among several
    // processes, the room may be on a sibling whose address this one does not know.
    `connect-src ${hosts} blob: data:${publicAddress ? ' ws: wss:' : ''}`,
    `img-src ${hosts} blob: data:`,
    // The tuning panel injects its style sheet, with a font inside it.
    `style-src ${hosts} 'unsafe-inline'`,
    `font-src ${hosts} data:`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    ["frame-ancestors 'self'", ...allowOrigin].join(' '),
  ];
  const headers = {
    'Content-Security-Policy': policy.join('; '),
    'X-Content-Type-Options': 'nosniff',
    // An invite's address holds a room's code, which a full Referer would put in the proxy's log with every request.
    'Referrer-Policy': 'strict-origin',
  };
  return (_request, response, next) => {
    response.set(headers);
    next();
  };
}

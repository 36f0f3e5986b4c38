import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';
import type { ServerOptions } from '../cli/index.ts';

/** Where a request comes from, as limits and bans count it. */
export interface Source {
  /** An IPv4 address, or an IPv6 /64, since a home or a phone is given a whole one. Undefined for the server's own machine. */
  address: string | undefined;
  /**
   * False if that cannot be the player's own, as loopback or a trusted proxy's cannot. Nothing that a player adds to
   * the headers makes it false, since that would put them beyond a ban of their address.
   */
  isPlayers: boolean;
  /** How many addresses `X-Forwarded-For` names. */
  forwardedHops: number;
  /** How many of them come before `address`. A proxy that is not trusted has added them, or the player has made them up. */
  uncountedHops: number;
  /** A proxy has named the player, and `--trust-proxy` does not say to believe it. */
  hasUntrustedProxy: boolean;
}

/** Proxies name the player in these too. They are not believed, but they show that a proxy is there. */
const OTHER_FORWARDING_HEADERS = ['forwarded', 'x-real-ip', 'cf-connecting-ip'];
const INTERNAL_RANGES = new Set(['private', 'uniqueLocal', 'linkLocal', 'carrierGradeNat', 'unspecified']);

/** Some proxies add the port, which differs for each connection. */
function parse(hop: string): ipaddr.IPv4 | ipaddr.IPv6 | undefined {
  const bare = hop.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return ipaddr.isValid(bare) ? ipaddr.process(bare) : undefined;
}

function networkOf(ip: ipaddr.IPv4 | ipaddr.IPv6): string {
  return ip.kind() === 'ipv4' ? ip.toString() : `${ip.toNormalizedString().split(':', 4).join(':')}::/64`;
}

/** `X-Forwarded-For` counts only as far as `--trust-proxy` says. */
export function sourceOf(
  request: IncomingMessage,
  { trustProxy }: Pick<ServerOptions, 'trustProxy'>,
): Source {
  const trusts =
    typeof trustProxy === 'number'
      ? (_hop: string, index: number) => index < trustProxy
      : proxyAddr.compile(trustProxy);
  // The socket's address comes first, and the one that is said to have started the request last.
  const hops = proxyAddr.all(request);
  const forwardedHops = hops.length - 1;
  const index = proxyAddr.all(request, trusts).length - 1;
  const uncountedHops = forwardedHops - index;
  const hasOtherHeaders = OTHER_FORWARDING_HEADERS.some((header) => header in request.headers);
  const hasUntrustedProxy = index === 0 && (uncountedHops > 0 || hasOtherHeaders);
  const path = { forwardedHops, uncountedHops, hasUntrustedProxy };

  // A proxy behind a local tunnel names every player as loopback. So its word counts only if it is trusted by address, as the dev server is.
  const isOwnMachine =
    !hasOtherHeaders &&
    hops.every((hop) => parse(hop)?.range() === 'loopback') &&
    (forwardedHops === 0 || (typeof trustProxy !== 'number' && uncountedHops === 0));
  if (isOwnMachine) return { address: undefined, isPlayers: false, ...path };

  const ip = parse(hops[index] ?? '');
  if (!ip) return { address: 'unknown', isPlayers: false, ...path };

  // A container's gateway or a TCP balancer adds no header, so an internal address counts only where a proxy vouches for it.
  const mayBeGateway = index === 0 && INTERNAL_RANGES.has(ip.range());
  const isShared = mayBeGateway || ip.range() === 'loopback' || trusts(hops[index]!, index);
  return { address: networkOf(ip), isPlayers: !isShared, ...path };
}

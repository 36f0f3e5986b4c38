import type { ServerOptions } from '../cli/index.ts';
import type { Source } from '../http/index.ts';
import type { Advise } from '../observe/index.ts';
import type { Admitted } from '../roster/admitted.ts';

const HEROES_WATCHED = 50;
/** One player can make up hops, and two tabs share an address. */
const FEWEST_HEROES = { withOtherHops: 2, onOneAddress: 3 };

/** The value that more than half of a list has, if `fewest` or more have it. */
function majorityOf<Value>(values: Value[], fewest: number): Value | undefined {
  const needed = Math.max(fewest, Math.floor(values.length / 2) + 1);
  return [...new Set(values)].find((value) => values.filter((each) => each === value).length >= needed);
}

/** Watches the latest heroes' joins for signs that `--trust-proxy` does not fit the host, and logs what to set. */
export function createProxyAdvice(
  { trustProxy }: Pick<ServerOptions, 'trustProxy'>,
  advise: Advise,
): (player: Pick<Admitted, 'keyHash' | 'addressHash'>, source: Source) => void {
  /** By hero, the oldest first. `otherHops` is the length of an `X-Forwarded-For` that is longer or shorter than expected. */
  const latest = new Map<string, { addressHash: string; otherHops: number | undefined }>();

  return ({ keyHash, addressHash }, { forwardedHops, uncountedHops }) => {
    if (addressHash === undefined) return;
    const fits = typeof trustProxy === 'number' ? forwardedHops === trustProxy : uncountedHops === 0;
    latest.delete(keyHash);
    latest.set(keyHash, { addressHash, otherHops: fits ? undefined : forwardedHops });
    if (latest.size > HEROES_WATCHED) latest.delete(latest.keys().next().value!);

    const joins = [...latest.values()];
    const hops = majorityOf(
      joins.map(({ otherHops }) => otherHops),
      FEWEST_HEROES.withOtherHops,
    );
    if (hops !== undefined) {
      advise(
        `Most joins have ${hops} ${hops === 1 ? 'address' : 'addresses'} in X-Forwarded-For, which --trust-proxy does not match, so limits and bans can hit the wrong players. If your host has that many proxies, set --trust-proxy ${hops}, or TIDEWAKE_TRUST_PROXY=${hops}`,
      );
    }
    if (
      !hops &&
      majorityOf(
        joins.map((join) => join.addressHash),
        FEWEST_HEROES.onOneAddress,
      )
    ) {
      advise(
        "Most players come from one address, and share its limits. Unless they are in one home or school, it is a proxy's or a container's gateway. Have the outermost proxy add X-Forwarded-For, and set --trust-proxy, or TIDEWAKE_TRUST_PROXY, to the number of proxies",
      );
    }
  };
}

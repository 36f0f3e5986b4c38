import type { FeatureFaults } from '@tidewake/schema/internal';
import type { FunctionComponent } from 'preact';
import { useErrorBoundary } from 'preact/hooks';

/** Wraps a feature's component. If it or anything inside it throws, it is taken off the screen, and the rest stays. */
export function contained(
  Component: FunctionComponent,
  faults: FeatureFaults,
  feature: string | undefined,
  onFault?: () => void,
): FunctionComponent {
  return function Contained(props) {
    const [failed] = useErrorBoundary((error: unknown) => {
      faults.report(feature, error);
      onFault?.();
    });
    return failed ? null : <Component {...props} />;
  };
}

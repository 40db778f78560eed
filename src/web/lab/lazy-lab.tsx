import { lazy, Suspense } from 'preact/compat';
import { Loading } from '../ui/trouble.js';
import type { LabProps } from './lab.js';

const WithPlots = lazy(() => import('./lab.js'));

/** The plots are as large as the rest of the app, and are loaded only here. */
export const Lab = (props: LabProps) => (
  <Suspense fallback={<Loading />}>
    <WithPlots {...props} />
  </Suspense>
);

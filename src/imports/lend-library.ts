// A hook for Node's module loader: an import of `castwright/rules` that finds nothing gets this package's own.
import type { ResolveHook } from 'node:module';

export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(specifier, context);
  } catch (error) {
    if (specifier !== 'castwright/rules') throw error;
    return next(specifier, { ...context, parentURL: import.meta.url });
  }
};

/**
 * oidc-provider's entry file prints a warning on Node 20, where the tests show it to work. That is all the file adds to
 * these two, whose places are why package.json holds the package to one minor version.
 */
export async function loadLibrary() {
  const [{ Provider }, errors] = await Promise.all([
    import('oidc-provider/lib/provider.js'),
    import('oidc-provider/lib/helpers/errors.js'),
  ]);
  return { Provider, errors };
}

export type Library = Awaited<ReturnType<typeof loadLibrary>>;

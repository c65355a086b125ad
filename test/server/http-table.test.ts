import { sharedUrl } from '../support/table';

const get = (path, options = {}) => fetch(new URL(path, sharedUrl()), options);

test('the root leads to the table by a relative redirect, and its policy allows only this server', async () => {
  expect((await get('/', { redirect: 'manual' })).headers.get('location')).toBe('./table');
  const page = await get('/table/');
  expect(page.url).toBe(new URL('/table', sharedUrl()).href);
  const policy = page.headers.get('content-security-policy').split('; ');
  expect(policy).toEqual(expect.arrayContaining(["default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"]));
  expect(policy.filter((rule) => !/^\S+ '(self|none)'$/.test(rule))).toEqual([]);
});

test('its script comes compressed, is not sent twice, and has its licenses beside it', async () => {
  const script = await get('/table/main.js', { headers: { 'accept-encoding': 'gzip' } });
  expect(script.headers.get('content-encoding')).toBe('gzip');
  expect(await script.text()).toContain('redeemSignInCode');
  expect((await get('/table/main.js', { headers: { 'if-none-match': script.headers.get('etag') } })).status).toBe(304);
  for (const name of ['react', 'noble-hashes', 'fontsource-variable-inter'])
    expect(await (await get(`/table/${name}.LICENSE`)).text()).toContain('Copyright');
  expect((await get('/table/..%2Fbamf.js')).status).toBe(404);
});

test('its manifest names icons that are there, and its worker may serve the page', async () => {
  const manifest = await get('/table/manifest.webmanifest');
  expect(manifest.headers.get('content-type')).toMatch(/^application\/manifest\+json/);
  const { icons } = await manifest.json();
  expect(icons).toContainEqual(expect.objectContaining({ purpose: 'maskable' }));
  for (const { src, type } of icons) expect((await get(`/table/${src}`)).headers.get('content-type')).toBe(type);
  expect((await get('/table/worker.js')).headers.get('service-worker-allowed')).toBe('../table');
});

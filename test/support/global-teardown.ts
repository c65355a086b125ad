export default async function tearDown() {
  const { store, server } = globalThis.shared;
  const { stderr } = await server.stop();
  await store.remove();
  // It logs only warnings and errors, and no test that shares it gives it cause for one.
  if (stderr) throw new Error(`The shared server logged:\n${stderr}`);
}

import { button, dialog } from './browser';

/** Opens a section of the Campaign page. */
export const section = (page, name) =>
  page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name }).click();

/** Answers the open dialog, and waits for it to close. */
export async function answer(page, verb) {
  await button(dialog(page), verb).click();
  await dialog(page).waitFor({ state: 'detached' });
}

export const closeDialog = (page) => answer(page, 'Close');

/** The inputs of the mutations that the page sends from now on, without their keys. */
export function inputsOf(page) {
  const inputs = [];
  page.on('request', (request) => {
    const { idempotencyKey, ...input } = JSON.parse(request.postData() ?? '{}').variables?.input ?? {};
    if (idempotencyKey) inputs.push(input);
  });
  return inputs;
}

/** Holds back the page's next mutation until `rival` has been done. */
export function overtake(page, rival) {
  let held = false;
  return page.route('**/graphql', async (route) => {
    if (!held && route.request().postData()?.includes('idempotencyKey":')) {
      held = true;
      await rival();
    }
    await route.fallback();
  });
}

import { button, dialog } from './browser';

/** Opens a section of the Campaign page. */
export const section = (page, name) =>
  page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name }).click();

/** Answers the open dialog, and waits for it to close. */
export async function answer(page, verb) {
  await button(dialog(page), verb).click();
  await dialog(page).waitFor({ state: 'detached' });
}

export async function closeDialog(page) {
  await answer(page, 'Close');
}

/** What the page sends as the input of a mutation, from now on. */
export function inputsOf(page, mutation) {
  const inputs = [];
  page.on('request', (request) => {
    const { operationName, variables } = request.url().endsWith('/graphql') ? (request.postDataJSON() ?? {}) : {};
    if (operationName?.toLowerCase() !== `${mutation}Mutation`.toLowerCase()) return;
    const { idempotencyKey: _, ...input } = variables.input;
    inputs.push(input);
  });
  return inputs;
}

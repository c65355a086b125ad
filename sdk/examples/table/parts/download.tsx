import type { ReactNode } from 'react';
import { Action } from './action';

interface Props {
  /** What the file is saved as. */
  name: string;
  /** Such as `() => client.download({ id })`. */
  from: () => Promise<Response | Blob>;
  className?: string;
  children: ReactNode;
}

const TIME_TO_SAVE_MS = 60_000;

/** A button that saves a file. A plain link could not carry the token. */
export function Download({ name, from, ...button }: Props) {
  async function save() {
    const file = await from();
    const href = URL.createObjectURL(file instanceof Blob ? file : await file.blob());
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE_MS);
  }
  return <Action act={save} {...button} />;
}

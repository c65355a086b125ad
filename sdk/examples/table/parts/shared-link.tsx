import { useState } from 'react';
import { Action } from './action';

export function SharedLink({ label, link }: { label: string; link: string }) {
  const [copied, setCopied] = useState('');
  return (
    <div className="shared-link">
      <input aria-label={label} readOnly value={link} onFocus={({ target }) => target.select()} />
      {/* Browsers keep the clipboard from pages that came over plain HTTP. */}
      {isSecureContext && (
        <Action act={() => navigator.clipboard.writeText(link).then(() => setCopied(link))}>
          {copied === link ? 'Copied' : 'Copy'}
        </Action>
      )}
    </div>
  );
}

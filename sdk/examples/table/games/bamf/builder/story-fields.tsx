import type { BamfProfile } from 'bamf-sdk';
import { NumberField, TextArea, TextField } from '../../../parts/fields';
import { LINES, PASSAGES } from '../sheet/story-parts';

export type Written = Omit<BamfProfile, 'age'>;

export function StoryFields({ values, onChange }: { values: Written; onChange: (edit: Partial<Written>) => void }) {
  const wired = (part: Exclude<keyof Written, 'baseAge'>) => ({
    name: `profile.${part}`,
    value: values[part] ?? '',
    onChange: (text: string) => onChange({ [part]: text || null }),
  });
  return (
    <>
      <div className="grid">
        <NumberField
          label="Starting age"
          name="profile.baseAge"
          value={values.baseAge}
          onChange={(baseAge) => onChange({ baseAge })}
        />
        {LINES.map(([part, label]) => (
          <TextField key={part} label={label} {...wired(part)} />
        ))}
      </div>
      {PASSAGES.map(([part, label]) => (
        <TextArea key={part} label={label} rows={part === 'biography' ? 6 : 2} {...wired(part)} />
      ))}
      <small>Only its player and the game masters read the private notes.</small>
    </>
  );
}

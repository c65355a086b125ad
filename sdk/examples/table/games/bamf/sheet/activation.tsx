import type { BamfScalingInput, SpecialAbility } from 'bamf-sdk';
import { useState } from 'react';
import { useQuery } from '../../../data/reading';
import { useSeat } from '../../../data/seat';
import { violationsOf } from '../../../data/use-action';
import { Checklist, NumberField, TextField } from '../../../parts/fields';
import { modifiersText, Values } from '../../../parts/figures';
import { Form } from '../../../parts/form';
import { percent } from '../../../wording';

interface Wish {
  specialAbility: string;
  /** Of characters. */
  targetIds: string[];
  scaling?: BamfScalingInput[];
  tal?: number | null;
  detail?: string | null;
}

interface Props {
  characterId: string;
  ability: SpecialAbility;
  targets: { id: string; name: string }[];
  aimedAt?: string[];
  send: (wish: Wish) => Promise<unknown>;
}

/** How to use an ability, priced by the server as it is filled in. It serves both the sheet and a fight. */
export function Activation({ characterId, ability, targets, aimedAt = [], send }: Props) {
  const { client, news } = useSeat();
  const [wish, setWish] = useState<Wish>({ specialAbility: ability.key, targetIds: aimedAt });
  const change = (changes: Partial<Wish>) => setWish({ ...wish, ...changes });
  const { value: quote, error } = useQuery(
    (options) => client.specialAbilityQuote({ characterId, ...wish }, options),
    [client, characterId, wish],
    news,
  );
  const { scaling = [] } = wish;
  const scale = (option: string, times: number | null) =>
    change({ scaling: [...scaling.filter((each) => each.option !== option), ...(times ? [{ option, times }] : [])] });
  return (
    <Form submit="Activate" onSubmit={() => send(wish)} foreseen={quote?.violations ?? violationsOf(error)}>
      <p className="muted">{ability.description}</p>
      <Checklist
        label="On whom, if anyone"
        name="targetIds"
        value={wish.targetIds}
        onChange={(targetIds) => change({ targetIds })}
        options={targets.map(({ id, name }) => [id, name])}
      />
      <div className="grid">
        {ability.options.map(({ key, name }) => {
          const index = scaling.findIndex(({ option }) => option === key);
          return (
            <NumberField
              key={key}
              label={`${name}, times`}
              name={`scaling.${index}`}
              value={scaling[index]?.times ?? null}
              onChange={(times) => scale(key, times)}
            />
          );
        })}
        <NumberField
          label="TAL, if you choose it"
          name="tal"
          value={wish.tal ?? null}
          onChange={(tal) => change({ tal })}
        />
        <TextField
          label="Detail, if it needs one"
          name="detail"
          hints={ability.choices}
          value={wish.detail ?? ''}
          onChange={(detail) => change({ detail: detail || null })}
        />
      </div>
      {quote?.total != null && (
        <>
          <Values
            look="figures"
            values={{
              'Cost in TAL': quote.total,
              Upkeep: quote.upkeep,
              Chance: quote.success === null ? null : percent(quote.success),
            }}
          />
          <p className="muted">{modifiersText(quote.items)}</p>
        </>
      )}
    </Form>
  );
}

import type { SetSpecialAbilityTermsInput, SpecialAbility } from 'bamf-sdk';
import { useQuery } from '../../../data/reading';
import { useSeat } from '../../../data/seat';
import { Dialog } from '../../../parts/dialog';
import { Unread } from '../../../parts/refusal';
import { choice, int, words } from '../../../parts/shape';
import { ShapeForm } from '../../../parts/shape-form';
import { asSeen, type Part } from './part';

type Props = Part & { ability: SpecialAbility };

const FIXED = 'fixed';

/** A game master fits an ability to one character. */
export function AbilityTerms(props: Props) {
  const title = `Terms of ${props.ability.name}`;
  return (
    <Dialog title={title} label={title} button="Terms" className="small">
      {(close) => <Terms {...props} close={close} />}
    </Dialog>
  );
}

function Terms({ character, ability: { key, baseCost, choices }, close }: Props & { close: () => void }) {
  const { client, campaignId } = useSeat();
  const rules = useQuery((options) => client.bamfRules({ campaignId }, options), [client, campaignId]);
  if (!rules.value) return <Unread reading={rules} />;
  const columns = rules.value.talLine.map(({ column, cost }) => [column, `${cost} TAL, column ${column}`] as const);
  const saved = /^\d+$/.test(baseCost)
    ? { costColumn: FIXED, fixedCost: Number(baseCost) }
    : { costColumn: columns.find(([column]) => column === baseCost)?.[0] };
  return (
    <ShapeForm<Pick<SetSpecialAbilityTermsInput, 'costColumn' | 'fixedCost' | 'choices'>>
      id={`${character.id} terms ${key}`}
      saved={{ ...saved, choices }}
      shapes={{
        costColumn: choice('Base cost', [[FIXED, 'A fixed amount'], ...columns], {
          none: 'The usual one',
          help: 'A column gets cheaper as the rating rises.',
        }),
        fixedCost: int('Fixed cost in TAL', { needed: true, when: ({ costColumn }) => costColumn === FIXED }),
        choices: words('Bound to', { help: 'Its shapes or its vessel, if it has any.' }),
      }}
      submit="Save"
      onSubmit={({ costColumn, ...terms }) =>
        client
          .setSpecialAbilityTerms({
            ...terms,
            ...(costColumn !== undefined && costColumn !== FIXED && { costColumn }),
            ...asSeen(character),
            specialAbility: key,
          })
          .then(close)
      }
    />
  );
}

import type { BamfImprovementOdds, PlusPointPurchase } from 'bamf-sdk';
import { useQuery } from '../../../data/reading';
import { useSeat } from '../../../data/seat';
import { Card } from '../../../parts/card';
import { Unread } from '../../../parts/refusal';
import { counted, dotted, percent } from '../../../wording';
import { Deed, useOffered } from '../../common/offers';
import type { Part } from './part';

const LISTS: { title: string; purchase: PlusPointPurchase; of: string; parameter: string }[] = [
  { title: 'Skills', purchase: 'IMPROVE_SKILL', of: 'improve-skill', parameter: 'skill' },
  { title: 'Special abilities', purchase: 'IMPROVE_SPECIAL_ABILITY', of: 'improve-ability', parameter: 'ability' },
  { title: 'Ability scores', purchase: 'IMPROVE_ABILITY_SCORE', of: 'improve-score', parameter: 'ability' },
];

const OTHERS = [
  ['buy-knack-slot', 'A knack slot', 'Becomes a new skill at the moment you need it', 'Buy'],
  ['gain-ability', 'A new special ability', 'Cheaper once you are good at those you have', 'Choose'],
  ['buy-down', 'A milder side effect', 'A roll to lessen it, after which the ability costs more TAL', 'Choose'],
] as const;

/** A game master's own price is among the character's other actions. */
const AT_THE_USUAL_PRICE = ['own-price'];

const byName = (a: BamfImprovementOdds, b: BamfImprovementOdds) =>
  a.name.localeCompare(b.name) || a.key.localeCompare(b.key);

export const Spend = (part: Part) => useOffered()({ does: 'improve-score' }) && <Purchases {...part} />;

function Purchases({ character: { id: characterId, version }, sheet }: Part) {
  const { client } = useSeat();
  const offered = useOffered();
  const odds = useQuery(
    (options) => client.bamfImprovementOdds({ characterId }, options),
    [client, characterId],
    version,
  );
  // The server's order, best buy first, would change under the finger.
  const sorted = [...(odds.value ?? [])].sort(byName);
  return (
    <div className="spend">
      <Card
        title="Spend plus points"
        aside={<span className="tag left" role="status">{`${counted(sheet.plusPoints, 'plus point')} to spend`}</span>}
      >
        <p className="muted">Points buy a roll. Beat the rating and it rises; win or lose, the points are gone.</p>
        {!odds.value && <Unread reading={odds} />}
        {LISTS.filter(({ purchase }) => sorted.some((each) => each.purchase === purchase)).map(
          ({ title, purchase, of, parameter }) => (
            <div key={of}>
              <h3>{title}</h3>
              <ul className="rows">
                {sorted
                  .filter((each) => each.purchase === purchase)
                  .map(({ key, name, rating, success, gain, cost, affordable }) => (
                    <li key={key}>
                      <span>
                        {name} <b>{rating}</b>
                        <br />
                        <small>{dotted(`${percent(success)} to gain`, `+${gain.mean.toFixed(1)} on average`)}</small>
                      </span>
                      <Deed
                        does={of}
                        given={{ [parameter]: key }}
                        without={AT_THE_USUAL_PRICE}
                        title={`Improve for ${cost}: ${name}`}
                        className={affordable ? 'deed' : 'deed quiet'}
                      >
                        {`Improve for ${cost}`}
                      </Deed>
                    </li>
                  ))}
              </ul>
            </div>
          ),
        )}
        {odds.value && (
          <div>
            <h3>Something new</h3>
            <ul className="rows">
              {OTHERS.map(([of, name, about, verb]) => {
                const action = offered({ does: of });
                return (
                  action && (
                    <li key={of}>
                      <span>
                        {name}
                        <br />
                        <small>{dotted(about, verb === 'Buy' && (action.quote ?? action.refusal))}</small>
                      </span>
                      <Deed does={of} without={AT_THE_USUAL_PRICE} title={`${verb} ${name.toLowerCase()}`}>
                        {verb}
                      </Deed>
                    </li>
                  )
                );
              })}
            </ul>
          </div>
        )}
      </Card>
    </div>
  );
}

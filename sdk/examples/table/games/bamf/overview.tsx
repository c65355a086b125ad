import type { Action } from 'bamf-sdk';
import { hrefOf } from '../../data/address';
import { useSeat } from '../../data/seat';
import { Card } from '../../parts/card';
import { Auction } from './auction';
import { choicesOf, Deed, Offered, useOffered } from '../common/offers';

interface Props {
  actions: readonly Action[];
}

/** What concerns the whole table, above its characters. */
export const Overview = ({ actions }: Props) => (
  <Offered.Provider value={actions}>
    <Auction />
    <ReadyMade />
    <Worlds />
  </Offered.Provider>
);

function ReadyMade() {
  const { campaignId } = useSeat();
  const characters = choicesOf(useOffered()({ does: 'claim-character' }), 'character');
  if (characters.length === 0) return null;
  return (
    <Card title="Ready-made characters" aside={<span className="hint">Claim one, and play at once</span>}>
      <ul className="rows">
        {characters.map(({ value, label }) => (
          <li key={value}>
            <a href={hrefOf({ campaign: campaignId, character: value })}>{label}</a>
            <Deed does="claim-character" given={{ character: value }} title={`Claim ${label}`}>
              Claim
            </Deed>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Worlds() {
  const [latest, ...earlier] = [...(useSeat().campaign.bamf?.worlds ?? [])].reverse();
  if (!latest) return null;
  return (
    <Card title={`Last arrived in ${latest.name}`} aside={<Deed does="travel">Travel on</Deed>}>
      <p>{latest.description}</p>
      {earlier.length > 0 && (
        <details>
          <summary>Earlier worlds</summary>
          <ul className="rows">
            {earlier.map(({ name, description }) => (
              <li key={name}>
                <span>
                  {name} <small>{description}</small>
                </span>
              </li>
            ))}
          </ul>
        </details>
      )}
    </Card>
  );
}

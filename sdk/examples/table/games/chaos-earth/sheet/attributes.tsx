import type { ChaosEarthSheet } from 'bamf-sdk';
import { Tap } from '../../common/offers';
import { ATTRIBUTES } from '../wording';

export const Attributes = ({ sheet: { attributes } }: { sheet: ChaosEarthSheet }) => (
  <div className="stats">
    {ATTRIBUTES.map(({ key, short, name }) => (
      <Tap key={key} does="set-attribute" given={{ attribute: key }} className="stat">
        <span>{short}</span> <b>{attributes[key]}</b> <small>{name}</small>
      </Tap>
    ))}
  </div>
);

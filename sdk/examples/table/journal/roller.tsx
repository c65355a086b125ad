import { useState } from 'react';
import { OwnDiceSwitch, rollsOf, useOwnDice } from '../actions/own-dice';
import { go, place } from '../data/address';
import { useKept } from '../data/kept';
import { notice } from '../data/notices';
import { useSeat } from '../data/seat';
import { Flag, TextField } from '../parts/fields';
import { Form } from '../parts/form';

export function Roller() {
  const { client, campaign, campaignId, gameMaster } = useSeat();
  const [notation, setNotation] = useKept(`${campaignId} dice`, '');
  const [reason, setReason, dropReason] = useKept(`${campaignId} dice reason`, '');
  const [secret, setSecret] = useKept(`${campaignId} dice in secret`, false);
  const [faces, setFaces] = useState('');
  const ownDice = useOwnDice();
  if (campaign.viewerRole === 'SPECTATOR' || campaign.archived) return null;
  async function roll() {
    const terms = ownDice ? faces.split(/[;/]/) : [];
    const rolls = rollsOf(
      terms.map((each) => ({ purpose: 'FREE', faces: each })),
      [],
    );
    await client.rollDice({
      campaignId,
      notation: notation.trim() || 'd20',
      reason: reason.trim() || null,
      secret,
      rolls,
    });
    dropReason();
    setFaces('');
    if (secret && !gameMaster) notice.set('Rolled in secret. Only the game master sees the result.');
    else go({ campaign: campaignId, view: place.value['view'] });
  }
  return (
    <section className="card roller" aria-label="Roll dice">
      <Form inline submit="Roll" onSubmit={roll}>
        <TextField
          label="Dice"
          name="notation"
          placeholder="d20"
          hints={EXAMPLES}
          value={notation}
          onChange={setNotation}
        />
        <TextField label="What for" name="reason" value={reason} onChange={setReason} />
        {ownDice && (
          <TextField
            label="Your dice show"
            name="rolls"
            placeholder="3 5 / 7"
            hint="A / divides the kinds of dice."
            value={faces}
            onChange={setFaces}
          />
        )}
        <Flag label="In secret" name="secret" value={secret} onChange={setSecret} />
        <OwnDiceSwitch />
      </Form>
    </section>
  );
}

const EXAMPLES = ['d20', 'd100', '3d6+2', '4d6kh3', '2d6!', '5d10>=8', '4dF'];

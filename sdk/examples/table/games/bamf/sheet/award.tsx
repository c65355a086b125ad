import { useState } from 'react';
import { useSeat } from '../../../data/seat';
import { Dialog } from '../../../parts/dialog';
import { NumberField, TextField } from '../../../parts/fields';
import { Form } from '../../../parts/form';

export const Award = ({ characterId }: { characterId: string }) => (
  <Dialog title="Award plus points" button="Award">
    {(close) => <AwardForm characterId={characterId} close={close} />}
  </Dialog>
);

function AwardForm({ characterId, close }: { characterId: string; close: () => void }) {
  const { client } = useSeat();
  const [amount, setAmount] = useState<number | null>(1);
  const [reason, setReason] = useState('');
  return (
    <Form
      submit="Award"
      onSubmit={() => client.awardPlusPoints({ characterIds: [characterId], amount, reason }).then(close)}
    >
      <NumberField label="Plus points" name="amount" value={amount} onChange={setAmount} />
      <TextField label="Reason" name="reason" value={reason} onChange={setReason} />
    </Form>
  );
}

import { useState } from 'react';
import { useKept } from '../../data/kept';
import { useQuery } from '../../data/reading';
import { useSeat } from '../../data/seat';
import type { Person } from '../../generated/documents';
import { Choice, TextArea } from '../../parts/fields';
import { Form } from '../../parts/form';
import { Unread } from '../../parts/refusal';
import { every } from '../../data/every';
import { linesOf } from '../wording';
import { RoleChoice } from './roles';

interface Props {
  person: Person;
  onDone: () => void;
}

export function RoleForm({ person, onDone }: Props) {
  const { client, memberId } = useSeat();
  const [role, setRole] = useState(person.role);
  async function save() {
    if (role !== person.role) await client.changeMemberRole({ memberId: person.id, role });
    onDone();
  }
  return (
    <Form submit="Change role" onSubmit={save}>
      <RoleChoice value={role} onChange={setRole} />
      {person.id === memberId && role !== person.role && (
        <p className="advice">Only another game master can make you one again.</p>
      )}
    </Form>
  );
}

export function AddressesForm({ person, onDone }: Props) {
  const { client } = useSeat();
  const [text, setText, drop] = useKept(`addresses ${person.id}`, person.emailAddresses?.join('\n') ?? '');
  async function save() {
    await client.setMemberEmailAddresses({ memberId: person.id, addresses: linesOf(text) });
    drop();
    onDone();
  }
  return (
    <Form submit="Save" onSubmit={save}>
      <p>
        A calendar, a sign-up form or a spreadsheet can award {person.name} by any of these. Only game masters see them,
        and nothing is mailed to them.
      </p>
      <TextArea label="Addresses, one on each line" name="addresses" rows={3} value={text} onChange={setText} />
    </Form>
  );
}

export function ActiveCharacterForm({ person, userId, onDone }: Props & { userId: string }) {
  const { client, campaignId } = useSeat();
  const played = useQuery(
    (options) => every(client.characters({ campaignId, playerId: userId }, options)),
    [client, campaignId, userId],
  );
  const [chosen, setChosen] = useState(person.activeCharacter?.id);
  if (!played.value) return <Unread reading={played} />;
  const characterId = chosen ?? played.value[0]?.id;
  if (characterId === undefined) return <p>You play no character yet.</p>;
  return (
    <Form submit="Choose" onSubmit={() => client.setActiveCharacter({ characterId }).then(onDone)}>
      <p>It acts when a command names nobody, and gets the awards that are given to you by name.</p>
      <Choice
        label="Character"
        name="characterId"
        value={characterId}
        onChange={setChosen}
        options={played.value.map(({ id, name }) => [id, name])}
      />
    </Form>
  );
}

import type { Role } from 'bamf-sdk';
import { Choice } from '../../parts/fields';
import { spoken } from '../../wording';

const MEANINGS: Record<Role, string> = {
  PLAYER: 'A player plays their own characters.',
  SPECTATOR: 'A spectator reads what the whole table knows, and changes nothing.',
  GAME_MASTER: 'A game master runs the campaign, and sees every secret in it.',
};
const ROLES: Role[] = ['PLAYER', 'SPECTATOR', 'GAME_MASTER'];

export const RoleChoice = ({ value, onChange }: { value: Role; onChange: (role: Role) => void }) => (
  <>
    <Choice
      label="Role"
      name="role"
      value={value}
      onChange={onChange}
      options={ROLES.map((role) => [role, spoken(role)])}
    />
    <p className="hint">{MEANINGS[value]}</p>
  </>
);

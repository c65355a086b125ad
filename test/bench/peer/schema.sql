-- What a PostGraphile application would keep for the same sheets. Every derived figure is a stored column.

CREATE TABLE campaigns (id text PRIMARY KEY, name text NOT NULL);

CREATE TABLE characters (
  id text PRIMARY KEY,
  campaign_id text NOT NULL REFERENCES campaigns,
  position integer NOT NULL,
  name text NOT NULL,
  plus_points integer NOT NULL,
  combat_speed integer NOT NULL,
  evasion integer NOT NULL,
  soak integer NOT NULL,
  surface_current integer NOT NULL,
  surface_max integer NOT NULL,
  deep_current integer NOT NULL,
  deep_max integer NOT NULL,
  tal_current integer NOT NULL,
  tal_max integer NOT NULL,
  UNIQUE (campaign_id, position)
);

CREATE TABLE ability_scores (
  character_id text REFERENCES characters,
  position integer,
  key text NOT NULL,
  score integer NOT NULL,
  base_skill integer NOT NULL,
  contest_roll integer NOT NULL,
  aptitude_rolls integer NOT NULL,
  PRIMARY KEY (character_id, position)
);

CREATE TABLE skills (
  character_id text REFERENCES characters,
  position integer,
  key text NOT NULL,
  name text NOT NULL,
  category text,
  ability text NOT NULL,
  rating integer NOT NULL,
  PRIMARY KEY (character_id, position)
);

CREATE TABLE special_abilities (
  character_id text REFERENCES characters,
  position integer,
  key text NOT NULL,
  name text NOT NULL,
  type text NOT NULL,
  rating integer NOT NULL,
  activation_cost integer,
  range text,
  PRIMARY KEY (character_id, position)
);

CREATE TABLE weapons (
  character_id text REFERENCES characters,
  position integer,
  id text NOT NULL,
  name text NOT NULL,
  kind text NOT NULL,
  rating integer NOT NULL,
  damage integer NOT NULL,
  piercing integer NOT NULL,
  segments integer NOT NULL,
  PRIMARY KEY (character_id, position)
);

CREATE TABLE awards (
  idempotency_key text PRIMARY KEY,
  character_id text NOT NULL REFERENCES characters,
  amount integer NOT NULL,
  balance integer NOT NULL,
  reason text NOT NULL,
  at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON awards (character_id, at);

CREATE FUNCTION award_plus_points(character_id text, amount integer, reason text, idempotency_key text)
RETURNS characters LANGUAGE plpgsql STRICT AS $$
#variable_conflict use_variable
DECLARE holder characters;
BEGIN
  SELECT * INTO STRICT holder FROM characters c WHERE c.id = character_id FOR NO KEY UPDATE;
  INSERT INTO awards VALUES (idempotency_key, character_id, amount, holder.plus_points + amount, reason)
  ON CONFLICT DO NOTHING;
  IF FOUND THEN
    UPDATE characters c SET plus_points = c.plus_points + amount WHERE c.id = character_id RETURNING * INTO holder;
  END IF;
  RETURN holder;
END $$;

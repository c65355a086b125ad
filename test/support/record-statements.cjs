// Loaded into a server, it adds each statement that reads, with its values, to the file RECORDED_STATEMENTS.
const { appendFileSync } = require('node:fs');
const { Client } = require('pg');
const { prepareValue } = require('pg/lib/utils');

const { query } = Client.prototype;

Client.prototype.query = function (...sent) {
  const { name, text, values = [] } = typeof sent[0] === 'string' ? { text: sent[0], values: sent[1] } : sent[0];
  if (Array.isArray(values) && /^\s*(SELECT|WITH)\b/.test(text) && !/\b(INSERT|set_config|pg_notify)\b/.test(text)) {
    const line = JSON.stringify({ name, text, values: values.map((value) => prepareValue(value)) });
    appendFileSync(process.env.RECORDED_STATEMENTS, `${line}\n`);
  }
  return query.apply(this, sent);
};

// The least that Node and Postgres can do for the same requests: one prepared statement, and no GraphQL, token or rule.
const { createServer } = require('node:http');
const { Pool } = require('pg');

const STATEMENTS = {
  sheet: 'SELECT document FROM sheets WHERE id = $1',
  party: 'SELECT document FROM sheets WHERE campaign_id = $1 ORDER BY position',
  award: 'SELECT plus_points AS document FROM award_plus_points($1, $2, $3, $4)',
};
const pool = new Pool({ connectionString: process.env.DATABASE_URL });

const server = createServer((request, response) => {
  let body = '';
  request.on('data', (chunk) => (body += chunk));
  request.on('end', async () => {
    const { name, values } = JSON.parse(body);
    const { rows } = await pool.query({ name, text: STATEMENTS[name], values });
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ data: rows.map(({ document }) => document) }));
  });
});
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/graphql`));

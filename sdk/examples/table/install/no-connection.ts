/** A whole page, since nothing else can be fetched when it is shown. */
export const NO_CONNECTION = `<!doctype html>
<html lang="en">
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>No connection</title>
  <style>
    body { margin: 25vh 1.5rem 0; background: #24202e; color: #f4efe4; font: 1.1rem/1.5 Georgia, serif; text-align: center }
    button { padding: 0.6rem 1.4rem; border: 0; border-radius: 8px; background: #f08a68; color: #23110b; font: inherit }
  </style>
  <body ononline="location.reload()">
    <main>
      <h1>No connection</h1>
      <p>The table cannot reach its server. Your campaigns are kept there, so nothing is lost.</p>
      <button onclick="location.reload()">Try again</button>
    </main>
  </body>
</html>`;

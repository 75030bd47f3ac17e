// A small game for boardgame.io: four heroes walk about a board of fog.
// Usage: node peer.js STATE_BYTES [FOLDER]. With a folder, it stores through FlatFile.

const { FlatFile, Server } = require("boardgame.io/server");

const [stateBytes, folder] = process.argv.slice(2);

function setup() {
  const heroes = [0, 1, 2, 3].map((seat) => ({ seat, space: 0, discs: 6 }));
  const G = { heroes, spaces: [] };
  while (JSON.stringify(G).length < Number(stateBytes)) {
    G.spaces.push({ id: `meadow-${G.spaces.length}`, fog: true });
  }
  return G;
}

function walk({ G, playerID }, steps) {
  const hero = G.heroes[playerID];
  hero.space = (hero.space + steps) % G.spaces.length;
  hero.discs = (hero.discs + steps) % 7;
  G.spaces[hero.space].fog = !G.spaces[hero.space].fog;
}

const game = { name: "bench", setup, moves: { walk }, turn: { maxMoves: 1 } };
const server = Server({
  games: [game],
  origins: false,
  db: folder && new FlatFile({ dir: folder }),
});

// Its own `run` cannot be told to listen on loopback alone.
Promise.resolve(server.db.connect()).then(() => {
  const listener = server.app.server.listen(0, "127.0.0.1", () => {
    console.log(`boardgame.io is at http://127.0.0.1:${listener.address().port}`);
  });
});

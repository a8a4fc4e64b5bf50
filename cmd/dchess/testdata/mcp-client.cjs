// Plays a whole game with the official MCP client, and prints how it ended.
// Usage: node mcp-client.cjs URL, or node mcp-client.cjs PROGRAM ARGUMENT
const { Client } = require("@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } = require("@modelcontextprotocol/sdk/client/stdio.js");
const { StreamableHTTPClientTransport } = require("@modelcontextprotocol/sdk/client/streamableHttp.js");

async function main([target, ...args]) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(args.length > 0
    ? new StdioClientTransport({ command: target, args, env: process.env })
    : new StreamableHTTPClientTransport(new URL(target)));
  const call = async (name, parameters) => {
    const result = await client.callTool({ name, arguments: parameters });
    if (result.isError) throw new Error(result.content[0].text);
    return result.structuredContent;
  };

  const { tools } = await client.listTools();
  let game = await call("new_game", { level: 1, seed: 1 });
  const refusal = await client.callTool({ name: "play_move", arguments: { game: game.game, move: "e5" } });
  while (!game.game_over) {
    const { best } = await call("analyse", { game: game.game, nodes: 2000 });
    game = await call("play_move", { game: game.game, move: best.san });
  }
  console.log(`play_move listed: ${tools.some((tool) => tool.name === "play_move")}; refused: ${refusal.isError}; ${game.message}`);
  await client.close();
}

main(process.argv.slice(2));

// The room that a tutorial gives, as a program of its own: plain numbers, everyone sees everyone, default patch rate.
import { createServer } from 'node:http';
import { Room, Server, type Client } from '@colyseus/core';
import { Encoder, schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { collectDefaultMetrics, register } from 'prom-client';

const [port, metricsPort, capacity = Infinity] = process.argv.slice(2).map(Number);

const RUN_SPEED = 6;
const number = () => t.number().default(0);
const Player = schema(
  { x: number(), y: number(), z: number(), yaw: number(), vx: number(), vy: number(), vz: number() },
  'Player',
);
const State = schema({ players: t.map(Player) }, 'State');
const Input = schema({ moveX: number(), moveZ: number() }, 'Input');

Encoder.BUFFER_SIZE = 64 * 1024;

class PlainRoom extends Room {
  override state = new State();
  override maxClients = capacity;

  override onCreate(): void {
    const inputs = this.defineInput(Input);
    this.setFixedTimestep(({ dt }) => {
      this.state.players.forEach((player, sessionId) => {
        for (const { moveX, moveZ } of inputs.get(sessionId)) {
          player.vx = moveX * RUN_SPEED;
          player.vz = moveZ * RUN_SPEED;
          player.x += player.vx * dt;
          player.z += player.vz * dt;
          player.yaw = Math.atan2(-moveZ, moveX);
        }
      });
    }, 30);
  }

  override onJoin(client: Client): void {
    this.state.players.set(client.sessionId, new Player());
  }
}

// Measured as the game's server is, so that both pay for it.
collectDefaultMetrics();
createServer((_request, response) => void register.metrics().then((text) => response.end(text))).listen(
  metricsPort,
  '127.0.0.1',
);

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('plain', PlainRoom);
await server.listen(port ?? 0, '127.0.0.1');
console.log('listening');

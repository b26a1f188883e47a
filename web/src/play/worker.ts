// The bots' searches, and the building of the room.
import createEngine, { type MainModule, type RoomChoice, type Surroundings } from "cuelock-game";
import { made, serve } from "../background";
import { instantiate } from "../webassembly";

export interface Tasks {
  start(compiled: WebAssembly.Module): Promise<void>;
  surroundings(choice: RoomChoice): Surroundings;
  think(question: string): string;
}

let engine: MainModule | undefined;

serve<Tasks>({
  async start(compiled) {
    engine = await instantiate(createEngine, compiled);
  },
  surroundings: (choice) => made(engine).surroundings(choice),
  think: (question) => made(engine).answerBotQuestion(question),
});

import { type Core, EngineError } from './core.ts';
import { hostOn, wadHosts } from './host.ts';
import { makeRun } from './run.ts';
import type { Engine, TracedRun } from './types.ts';

export function engineOn(core: Core): Engine<TracedRun> {
  const host = hostOn(core);
  return {
    ...host.catalogue,
    run(text, options = {}) {
      try {
        return { run: makeRun((options.wad && wadHosts.get(options.wad)) || host, text, options) };
      } catch (error) {
        const { message, line, needsMap } = error instanceof EngineError ? error : new EngineError(String(error));
        return { error: { message, line, needsMap } };
      }
    },
    rules(text) {
      try {
        return core.json('buglab_rules', text);
      } catch {
        return undefined;
      }
    },
  };
}

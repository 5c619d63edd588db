/** What a visitor should know about a scene's live game. */
import type { LiveGame } from '../engine/live.ts';
import type { Run } from '../engine/types.ts';

function taskOf({ switches }: LiveGame): string {
  if (!switches) return '';
  return switches === 1
    ? 'You start facing a switch. Press E, or Use, to set the floor or ceiling moving.'
    : `You start beside ${switches} switches. Face one and press E, or Use, to set a floor or ceiling moving.`;
}

/** The first says what to press, and may be empty. */
export function notesOn(scene: Run, game: LiveGame): string[] {
  const { switches, stillMovers, undead } = game;
  const flickers = scene.incidents.some(({ kind }) => kind === 'flicker');
  const notes = [
    switches > 0 && flickers && 'While it moves, step in and out of the thing that flickered.',
    switches > 0 && 'New game puts everything back.',
    !switches &&
      scene.level.lines.some(({ special }) => special) &&
      'The plan’s thick green lines are switches. Face one and press E, or Use.',
    stillMovers > 0 &&
      `No switch could be added for ${stillMovers} of the floors and ceilings that the scene’s timeline moves.`,
    undead > 0 && `${undead === 1 ? 'A monster' : 'Some monsters'} that the scene kills must be shot first.`,
    !switches && game.leftOut.length > 0 && 'What the scene’s timeline made happen is now up to you and the monsters.',
    !switches && !game.status.monsters && 'No monster lives here; the sandbox can add some.',
    !game.isRecordable && 'No real port has just these rules, so this game cannot be saved as a demo.',
  ];
  return [taskOf(game), ...notes.filter((note) => note !== false)];
}

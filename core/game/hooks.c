#include "game/hooks.h"

#include "sim/actors/actions.h"
#include "sim/actors/attacks.h"
#include "sim/actors/effects.h"
#include "sim/actors/respawning.h"
#include "sim/actors/souls.h"
#include "sim/actors/targets.h"
#include "sim/overruns.h"
#include "sim/player/harm.h"
#include "sim/player/pickups.h"
#include "sim/player/think.h"
#include "sim/specials/lights.h"

static void use_line(World *world, const Line *line, const Special *special) {
    GameState *game = world->game;
    if (special->action == ACTION_EXIT)
        game->exit = EXIT_NORMAL;
    else if (special->action == ACTION_SECRET_EXIT)
        game->exit = game->map.episode || game->options.has_secret_maps ? EXIT_SECRET : EXIT_NORMAL;
    else if (special->action != ACTION_NONE)
        change_lights(world, line->tag, special->action);
}

const GameHooks game_hooks = {
    .act = run_action,
    .has_looped = has_looped,
    .lie_still = wait_to_respawn,
    .run_light = run_light,
    .ram = ram,
    .rip = rip,
    .collect = collect,
    .protect_player = protect_player,
    .react_to_damage = react_to_damage,
    .count_death = count_death,
    .bleed_when_crushed = bleed_when_crushed,
    .note_removal = note_taken_item,
    .spawn_fog = spawn_teleport_fog,
    .stop_running = stop_running,
    .use_line = use_line,
    .overrun_special_lines = overrun_special_lines,
    .overrun_intercepts = overrun_intercepts,
};

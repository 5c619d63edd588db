#include "game/hooks.h"

#include "sim/actors/actions.h"
#include "sim/actors/attacks.h"
#include "sim/actors/effects.h"
#include "sim/actors/reactions.h"
#include "sim/actors/respawning.h"
#include "sim/actors/sides.h"
#include "sim/actors/souls.h"
#include "sim/overruns.h"
#include "sim/player/harm.h"
#include "sim/player/pickups.h"
#include "sim/player/think.h"
#include "sim/specials/lights.h"

static void use_line(World *world, const Line *line, const Special *special) {
    if (special->action == ACTION_EXIT || special->action == ACTION_SECRET_EXIT)
        take_exit(world, special->action == ACTION_SECRET_EXIT);
    else if (special->action != ACTION_NONE)
        change_lights(world, line->tag, special->action);
}

static void note_removal(World *world, int32_t id) {
    note_taken_item(world, id);
    forget_everyone(world, id);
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
    .note_birth = take_side,
    .note_removal = note_removal,
    .spawn_fog = spawn_teleport_fog,
    .stop_running = stop_running,
    .measure_view = measure_view,
    .light_door = light_door,
    .use_line = use_line,
    .overrun_special_lines = overrun_special_lines,
    .overrun_intercepts = overrun_intercepts,
};

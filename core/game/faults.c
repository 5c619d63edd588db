#include "game/faults.h"

#include "sim/specials/forces.h"

/* Patches number types from 1, and people players. */
static bool describe_fault(const World *world, Error *error) {
    int32_t subject = world->game->fault_subject;
    switch (world->game->fault) {
    case FAULT_MISSING_STATE:
        return fail(error, "the patch sends thing %d, or its weapon, to a frame that does not exist", subject + 1);
    case FAULT_WEAPON_LOOP:
        return fail(error, "the patch loops for ever: weapon frame %d comes round again with no time passing", subject);
    case FAULT_ENDLESS_ACTIONS:
        return fail(error, "the patch loops for ever: the action of frame %d keeps setting off others", subject);
    case FAULT_TOO_MANY_THINGS:
        return fail(error, "there are more than %d things, the latest from frame %d", most_things(world), subject);
    case FAULT_HEAPED_THINGS:
        return fail(error, "more than %d things are heaped up around thing %d of the patch", most_things_nearby(world),
                    subject + 1);
    case FAULT_TOO_MANY_FORCES:
        return fail(error, "its conveyors, winds and icy floors have more than %d effects on sectors", MAX_FORCES);
    case FAULT_UNKNOWN_ITEM:
        return fail(error,
                    "a player picked up thing %d of the patch, whose picture is no item's, and that stops the engine",
                    subject + 1);
    case FAULT_ITEM_FOR_MONSTER:
        return fail(error, "thing %d of the patch is no player but picked up an item, and that crashes the engine",
                    subject + 1);
    case FAULT_DIVISION_BY_ZERO:
        return fail(error, "thing %d of the patch has a speed or duration of 0 that the engine would divide by",
                    subject + 1);
    case FAULT_NO_START:
        return fail(error, "the map has no start for player %d", subject + 1);
    default:
        return fail(error, "deathmatch needs %d deathmatch starts, and the map has %d", MAX_PLAYERS, subject);
    }
}

bool check_world(const World *world, Error *error) {
    if (!world->game->fault)
        return true;
    Error cause = {0};
    describe_fault(world, &cause);
    return fail(error, "%s, tic %d: %s", world->level->name.text, world->game->tic, cause.message);
}

void warn_of_oddities(const World *world, Warnings *warnings) {
    const char *map = world->level->name.text;
    if (world->game->warnings & WARNING_STATE_CYCLE)
        add_warning(warnings,
                    "the patch has frames that loop with no time passing; the things in them freeze, as in dsda-doom");
    if (world->game->warnings & WARNING_MISPLACED_ACTION)
        add_warning(
            warnings,
            "the patch gives a weapon's action to a thing, or the reverse; it was skipped, and a port may crash");
    if (world->game->warnings & WARNING_LOST_STARTS)
        add_warning(warnings, "in %s an overrun of the intercepts reached the players' starts, which is not reproduced",
                    map);
    if (world->game->warnings & WARNING_SPENT_LINE_EFFECT)
        add_warning(warnings, "the patch uses a once-only A_LineEffect again; it did nothing, but a port may differ");
    if (world->state.guessed_texture_height)
        add_warning(warnings,
                    "in %s a moving floor or ceiling needed a texture's height, which is unknown, so 64 was used", map);
}

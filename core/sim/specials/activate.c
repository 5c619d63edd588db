/* Who may set a line off, and when that spends it. */
#include "sim/specials/starts.h"
#include "sim/things.h"

static bool may_activate(const Thing *thing, const Line *line, const Special *special) {
    if (is_player_body(thing))
        return !(special->flags & SPECIAL_NO_PLAYERS);
    if (special->activation == BY_WALKING && thing->flags & THING_NO_TRIGGERS)
        return false;
    return special->flags & SPECIAL_MONSTERS && !(special->activation == BY_HAND && line->flags & LINE_SECRET);
}

static bool lacks_tag(const World *world, const Line *line, const Special *special) {
    return !line->tag && has_rule(world, RULE_BOOM_DETAILS) && special->action != ACTION_MANUAL_DOOR &&
           special->action != ACTION_TELEPORT;
}

static bool move_sectors(World *world, const Line *line, const Special *special, const Thing *thing) {
    switch (special->action) {
    case ACTION_MANUAL_DOOR:
        return use_manual_door(world, line, special, is_player_body(thing));
    case ACTION_STOP_LIFTS:
        set_frozen(world, line->tag, PLANE_FLOOR, true);
        return true;
    case ACTION_STOP_CEILINGS:
        return set_frozen(world, line->tag, PLANE_CEILING, true);
    case ACTION_STAIRS:
        return build_stairs(world, line, special);
    case ACTION_DONUT:
        return start_donuts(world, line, special);
    default:
        return start_tagged_movers(world, line, special);
    }
}

bool activate_line(World *world, int32_t index, int32_t id, Activation how, Side side) {
    int32_t type = world->line_specials.items[index];
    if (!type)
        return false;
    const Special *special = special_numbered(type);
    const Line *line = line_of(world, index);
    const Thing *thing = thing_of(world, id);
    if (how != (special->activation == BY_HAND ? BY_SWITCH : special->activation) ||
        !may_activate(thing, line, special) || lacks_tag(world, line, special))
        return false;

    disturb(world);
    bool teleports = special->action == ACTION_TELEPORT;
    Teleport trip = teleports && side == SIDE_FRONT ? teleport(world, index, id) : TELEPORT_NOT_TRIED;
    bool succeeded = teleports ? trip == TELEPORT_ARRIVED : move_sectors(world, line, special, thing);
    bool is_spent = succeeded || (how != BY_SWITCH && !has_rule(world, RULE_BOOM_DETAILS));
    if (is_spent && !(special->flags & SPECIAL_REPEATS))
        *TABLE_EDIT(world->line_specials, index) = 0;
    EMIT(world, LINE_TRIGGERED, id, index, type, succeeded);
    return trip != TELEPORT_NOT_TRIED;
}

void trigger_line(World *world, int32_t line, int32_t id) {
    activate_line(world, line, id, BY_SWITCH, SIDE_FRONT);
    activate_line(world, line, id, BY_WALKING, SIDE_FRONT);
    activate_line(world, line, id, BY_GUNFIRE, SIDE_FRONT);
}

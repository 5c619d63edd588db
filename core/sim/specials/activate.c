#include "sim/specials/activate.h"

#include "sim/specials/starts.h"
#include "sim/things.h"

static bool may_activate(World *world, const Thing *thing, const Line *line, const Special *special) {
    KeyColour key = special->flags >> SPECIAL_KEY_SHIFT;
    if (is_player_body(thing))
        return !(special->flags & SPECIAL_NO_PLAYERS) && (!key || player_of(world, thing)->keys & KEY_BIT(key));
    if (special->activation == BY_WALKING && has_trait(world, thing, TRAIT_NO_TRIGGERS))
        return false;
    return special->flags & SPECIAL_MONSTERS && !(special->activation == BY_HAND && line->flags & LINE_SECRET);
}

static bool lacks_tag(const World *world, const Line *line, const Special *special) {
    return !line->tag && has_rule(world, RULE_TAGS_REQUIRED) && special->action != ACTION_MANUAL_DOOR &&
           special->action != ACTION_TELEPORT;
}

static bool carry_out(World *world, int32_t index, const Special *special, int32_t id, Side side) {
    const Line *line = line_of(world, index);
    if (is_whole_game(world) && !moves_something(special)) {
        world->hooks->use_line(world, line, special);
        return true;
    }
    switch (special->action) {
    case ACTION_TELEPORT:
        return side == SIDE_FRONT && teleport(world, index, id);
    case ACTION_MANUAL_DOOR:
        return use_manual_door(world, line, special, is_player_body(thing_of(world, id)));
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

void activate_line(World *world, int32_t index, int32_t id, Activation how, Side side) {
    int32_t type = world->line_specials.items[index];
    if (!type)
        return;
    const Special *special = special_numbered(type);
    const Line *line = line_of(world, index);
    if (how != (special->activation == BY_HAND ? BY_SWITCH : special->activation) ||
        !(is_whole_game(world) || moves_something(special)) ||
        !may_activate(world, thing_of(world, id), line, special) || lacks_tag(world, line, special))
        return;

    bool succeeded = carry_out(world, index, special, id, side);
    bool is_spent = succeeded || (how != BY_SWITCH && !has_rule(world, RULE_FAILED_LINES_STAY));
    if (is_spent && !(special->flags & SPECIAL_REPEATS))
        *TABLE_EDIT(world->line_specials, index) = 0;
    EMIT(world, LINE_TRIGGERED, id, index, type, succeeded);
}

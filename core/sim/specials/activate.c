#include "sim/specials/activate.h"

#include "sim/specials/generalized.h"
#include "sim/specials/stairs.h"
#include "sim/specials/starts.h"
#include "sim/specials/teleport.h"
#include "sim/things.h"

enum { LOWER_TO_LOWEST_FLOOR = 38 }; /* a line type */

typedef struct {
    const Line *line;
    int32_t index; /* of the line, or NONE for a copy */
    int32_t type;
    const Special *special;
    int32_t thing;
    Standing standing;
    Activation how;
    Side side;
} LineUse;

static bool is_by_player(const LineUse *use) {
    return use->standing == AS_PLAYER || use->standing == AS_KEYLESS_PLAYER;
}

bool keys_unlock(const World *world, const Special *special, uint32_t keys) {
    if (special->details & DETAIL_EVERY_KEY)
        return keys == ALL_KEYS;
    if (!(special->details & DETAIL_EVERY_COLOUR))
        return keys & special->keys;
    if (has_rule(world, RULE_THREE_KEYS_SLIP) && !has_rule(world, RULE_MBF_SLIPS_MENDED))
        keys ^= SKULL_BIT(KEY_YELLOW);
    return keys & KEY_BITS(KEY_RED) && keys & KEY_BITS(KEY_BLUE) && keys & KEY_BITS(KEY_YELLOW);
}

static bool is_barred_to_bosses(const LineUse *use) {
    enum { OPEN_DOOR_BY_HAND = 31 };
    return is_teleport(use->special) || (use->special->action == ACTION_MANUAL_DOOR && use->type != OPEN_DOOR_BY_HAND);
}

static bool is_secret_from_monsters(const LineUse *use) {
    return use->line->flags & LINE_SECRET &&
           (is_generalized(use->special) ? use->special->action == ACTION_DOOR : use->how == BY_SWITCH);
}

static bool is_zombie_at_exit(World *world, const LineUse *use) {
    return has_game_rule(world, GAME_NO_ZOMBIE_EXITS) && use->standing == AS_PLAYER &&
           (use->special->action == ACTION_EXIT || use->special->action == ACTION_SECRET_EXIT) &&
           player_of(world, thing_of(world, use->thing))->health <= 0;
}

static bool may_activate(World *world, const LineUse *use) {
    const Special *special = use->special;
    const Thing *thing = thing_of(world, use->thing);
    if (!IS_SMALL_BUILD && special->keys) /* the small build's one player has them all */
        return use->standing == AS_PLAYER && keys_unlock(world, special, player_of(world, thing)->keys);
    if (is_by_player(use))
        return !(special->flags & SPECIAL_NO_PLAYERS) && !is_zombie_at_exit(world, use);
    if (use->standing == AS_BOSS)
        return !is_barred_to_bosses(use);
    return special->flags & SPECIAL_MONSTERS && !is_secret_from_monsters(use) &&
           !(use->how == BY_WALKING && thing->traits & TRAIT_NO_TRIGGERS);
}

static bool lacks_tag(const World *world, const LineUse *use) {
    const Special *special = use->special;
    if (use->line->tag || special->activation == BY_HAND || special->action == ACTION_TELEPORT)
        return false;
    if (is_generalized(special)) /* Boom forgets to ask for two kinds */
        return !(use->how == BY_WALKING && special->keys) &&
               !(use->how == BY_GUNFIRE && special->action == ACTION_LIFT);
    bool needs_none = !moves_something(special) ||
                      (special->action == ACTION_SILENT_TELEPORT && !(special->flags & SPECIAL_NO_PLAYERS));
    return has_rule(world, RULE_TAGS_REQUIRED) && (IS_SMALL_BUILD || !needs_none);
}

static bool carry_out_booms(World *world, const LineUse *use) {
    const Line *line = use->line;
    const Special *special = use->special;
    if (special->action == ACTION_RETEXTURE)
        return retexture_floors(world, line, special);
    if (special->action == ACTION_SILENT_TELEPORT)
        return use->side == SIDE_FRONT && teleport_silently(world, line, use->index, use->thing, is_by_player(use));
    if (is_teleport(special))
        return use->side == SIDE_FRONT && teleport_to_line(world, line, use->index, use->thing, is_by_player(use),
                                                           special->action == ACTION_REVERSED_LINE_TELEPORT);
    bool started = start_tagged_movers(world, line, special);
    if (special->action == ACTION_CEILING_AND_FLOOR || (special->action == ACTION_CEILING_OR_FLOOR && !started))
        started |= start_tagged_movers(world, line, doom_special(LOWER_TO_LOWEST_FLOOR));
    return started;
}

static bool carry_out(World *world, const LineUse *use) {
    const Line *line = use->line;
    const Special *special = use->special;
    if (is_whole_game(world) && !moves_something(special)) {
        world->hooks->use_line(world, line, special);
        return true;
    }
    if (!IS_SMALL_BUILD && special->action > ACTION_TELEPORT)
        return carry_out_booms(world, use);
    switch (special->action) {
    case ACTION_TELEPORT:
        return use->side == SIDE_FRONT && teleport(world, line, use->index, use->thing, is_by_player(use));
    case ACTION_MANUAL_DOOR:
        return use_manual_door(world, line, special, is_by_player(use));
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

static bool is_accepted(World *world, const LineUse *use) {
    const Special *special = use->special;
    return use->how == (special->activation == BY_HAND ? BY_SWITCH : special->activation) &&
           (use->how != BY_SWITCH || use->side == SIDE_FRONT) && (is_whole_game(world) || moves_something(special)) &&
           works_under(special, world->settings.rules) && may_activate(world, use) && !lacks_tag(world, use);
}

/* Generalized stairs go the other way next time. */
static int32_t type_after(const World *world, const LineUse *use, bool succeeded) {
    const Special *special = use->special;
    bool is_spent = succeeded || (use->how != BY_SWITCH && !has_rule(world, RULE_FAILED_LINES_STAY));
    if (is_spent && !(special->flags & SPECIAL_REPEATS))
        return 0;
    bool reverses =
        succeeded && is_generalized(special) && special->action == ACTION_STAIRS && special->activation != BY_HAND;
    return reverses ? use->type ^ GENERALIZED_STAIRS_RISE : use->type;
}

/* `room` is used only for Boom's types. */
static const Special *decode(const World *world, int32_t type, Special *room) {
    if (!has_boom_types(world))
        return doom_special(type);
    *room = special_numbered(type);
    return room;
}

static LineUse use_of(const World *world, int32_t index, int32_t id, Activation how, Special *room) {
    int32_t type = world->line_specials.items[index];
    return (LineUse){.line = line_of(world, index),
                     .index = index,
                     .type = type,
                     .special = decode(world, type, room),
                     .thing = id,
                     .standing = is_player_body(thing_of(world, id)) ? AS_PLAYER : AS_MONSTER,
                     .how = how};
}

void activate_line(World *world, int32_t index, int32_t id, Activation how, Side side) {
    if (!world->line_specials.items[index])
        return;
    Special room;
    LineUse use = use_of(world, index, id, how, &room);
    use.side = side;
    if (!is_accepted(world, &use))
        return;
    bool succeeded = carry_out(world, &use);
    int32_t after = type_after(world, &use, succeeded);
    if (after != use.type)
        *TABLE_EDIT(world->line_specials, index) = (uint16_t)after;
    EMIT(world, LINE_TRIGGERED, id, index, use.type, succeeded);
}

/* A monster takes each of these for a door that it has opened, though some need a key and some are Boom's. */
bool seems_to_answer(World *world, int32_t index, int32_t id) {
    Special room;
    LineUse use = use_of(world, index, id, BY_SWITCH, &room);
    if (is_generalized(use.special))
        return is_accepted(world, &use);
    int32_t type = use.type;
    if (use.standing == AS_PLAYER)
        return true;
    return !(use.line->flags & LINE_SECRET) &&
           (type == 1 || (type >= 32 && type <= 34) || type == 174 || type == 195 || type == 209 || type == 210);
}

/* The engine crosses the line only if using it fails, and using it never does for a type that is not generalized. */
int32_t pretend_line(World *world, int32_t type, int32_t tag, int32_t id, Standing standing) {
    Line line = *line_of(world, 0);
    line.tag = (int16_t)tag;
    Special room;
    LineUse use = {&line, NONE, type, decode(world, type, &room), id, standing, BY_SWITCH, SIDE_FRONT};
    if (is_generalized(use.special) && use.special->activation == BY_WALKING)
        use.how = BY_WALKING;
    return is_accepted(world, &use) ? type_after(world, &use, carry_out(world, &use)) : type;
}

void act_for_boss(World *world, int32_t type, int32_t tag) {
    Line line = *line_of(world, 0);
    line.tag = (int16_t)tag;
    Special room;
    const Special *special = decode(world, type, &room);
    Activation how = special->activation == BY_HAND ? BY_SWITCH : special->activation;
    LineUse use = {&line, NONE, type, special, first_player(world), AS_BOSS, how, SIDE_FRONT};
    if (is_accepted(world, &use))
        carry_out(world, &use);
}

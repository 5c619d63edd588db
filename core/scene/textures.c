/* Dresses a scene's map so that a player can tell switches, lifts and doors from walls.
 * Every name is in both Doom II and Freedoom 2. */
#include "scene/draft.h"
#include "sim/specials/specials.h"
#include "wad/lump_name.h"

/* Some line types read these heights, so they are part of the format. */
enum { TEXTURE_HEIGHT = 128, FIRST_TEXTURE_HEIGHT = 64, SWITCH_WIDTH = 64 };

typedef enum { ROLE_ROOM, ROLE_MOVER, ROLE_LIFT, ROLE_DOOR } Role;

/* What a sector looks like from inside (wall, floor) and from outside (upper, lower). Stairs climb only through
 * sectors with one flat, so a mover's is that of a room. */
static const struct {
    char wall[9], floor[9], upper[9], lower[9];
} looks[] = {
    [ROLE_ROOM] = {"STARTAN2", "FLOOR4_8", "STONE2", "STONE2"},
    [ROLE_MOVER] = {"STARTAN2", "FLOOR4_8", "SUPPORT3", "SUPPORT3"},
    [ROLE_LIFT] = {"SUPPORT2", "STEP2", "STONE2", "PLAT1"},
    [ROLE_DOOR] = {"DOORTRAK", "FLAT20", "BIGDOOR2", "STONE2"},
};

static int32_t sector_behind(const Level *level, const Line *line, Side side) {
    return line->sides[!side] == NONE ? NONE : level->sides.items[line->sides[!side]].sector;
}

static Special special_of(const Line *line, bool has_boom_types) {
    return !IS_SMALL_BUILD && has_boom_types ? special_numbered(line->special) : *doom_special(line->special);
}

static void find_roles(const Level *level, bool has_boom_types, uint8_t *roles) {
    for (int32_t i = 0; i < level->lines.count; i++) {
        const Line *line = &level->lines.items[i];
        Special special = special_of(line, has_boom_types);
        LineAction action = special.action;
        if (!moves_something(&special) || is_teleport(&special))
            continue;
        Role role = action == ACTION_DOOR || action == ACTION_MANUAL_DOOR ? ROLE_DOOR
                    : action == ACTION_LIFT                               ? ROLE_LIFT
                                                                          : ROLE_MOVER;
        if (special.activation == BY_HAND && line->sides[SIDE_BACK] != NONE)
            roles[sector_behind(level, line, SIDE_FRONT)] = (uint8_t)role;
        if (!line->tag)
            continue;
        role = action == ACTION_MANUAL_DOOR ? ROLE_MOVER : role;
        for (int32_t sector = 0; sector < level->sectors.count; sector++)
            if (level->sectors.items[sector].tag == line->tag)
                roles[sector] = (uint8_t)greater(roles[sector], (int32_t)role);
    }
}

static void dress_side(Level *level, Line *line, Side facing, bool has_boom_types, const uint8_t *roles) {
    Sidedef *side = &level->sides.items[line->sides[facing]];
    int32_t behind = sector_behind(level, line, facing);
    Special special = special_of(line, has_boom_types);
    Activation activation = moves_something(&special) ? special.activation : BY_NOTHING;
    bool is_switch = facing == SIDE_FRONT && (activation == BY_SWITCH || activation == BY_GUNFIRE);
    side->upper = side->lower = side->middle = lump_name("-");
    if (behind == NONE) {
        side->middle = lump_name(is_switch ? "SW1COMP" : looks[roles[side->sector]].wall);
        line->flags |= LINE_LOWER_UNPEGGED;
    } else {
        /* The side of a lift or a door is its own switch. */
        is_switch &= roles[behind] < ROLE_LIFT;
        side->upper = lump_name(looks[roles[behind]].upper);
        side->lower = lump_name(is_switch ? "SW1COMP" : looks[roles[behind]].lower);
    }
    side->lower_height = behind == NONE ? TEXTURE_IS_FIRST : TEXTURE_HEIGHT;
    if (!IS_SMALL_BUILD)
        side->upper_height = side->lower_height;
    if (is_switch) {
        Point from = level->vertices.items[line->vertices[0]], to = level->vertices.items[line->vertices[1]];
        side->x_offset = (int16_t)((SWITCH_WIDTH - to_units(rough_distance(sub(to.x, from.x), sub(to.y, from.y)))) / 2);
    }
}

void scene_choose_textures(Level *level, bool has_boom_types) {
    uint8_t roles[MAX_SHAPES] = {0};
    find_roles(level, has_boom_types, roles);
    level->first_texture_height = FIRST_TEXTURE_HEIGHT;
    for (int32_t i = 0; i < level->sectors.count; i++) {
        Sector *sector = &level->sectors.items[i];
        if (!sector->floor_flat.text[0])
            sector->floor_flat = lump_name(looks[roles[i]].floor);
        sector->ceiling_flat = lump_name(sector->has_sky ? "F_SKY1" : "CEIL3_5");
    }
    for (int32_t i = 0; i < level->lines.count; i++)
        for (Side side = SIDE_FRONT; side <= SIDE_BACK; side++)
            if (level->lines.items[i].sides[side] != NONE)
                dress_side(level, &level->lines.items[i], side, has_boom_types, roles);
}

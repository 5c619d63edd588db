#include "sim/specials/lights.h"

#include "sim/specials/forces.h"
#include "sim/specials/movers.h"

enum { STROBE_BRIGHT_TICS = 5, FAST_DARK_TICS = 15, SLOW_DARK_TICS = 35, GLOW_STEP = 8, FIRE_TICS = 4, FIRE_STEP = 16 };
enum { FLASH_BRIGHT_MASK = 64, FLASH_DARK_MASK = 7, DIM = 35, FULL = 255 };

enum {
    SECTOR_FLASHES = 1,
    SECTOR_STROBES_FAST = 2,
    SECTOR_STROBES_SLOWLY = 3,
    SECTOR_STROBES_AND_HURTS = 4,
    SECTOR_GLOWS = 8,
    SECTOR_SECRET = 9,
    SECTOR_STROBES_SLOWLY_IN_STEP = 12,
    SECTOR_STROBES_FAST_IN_STEP = 13,
    SECTOR_FLICKERS = 17,
    /* Boom's bits, which the engine obeys at every level. */
    SECTOR_WORST_DAMAGE_BITS = 0x60,
};

static int32_t light_of(const World *world, int32_t sector) {
    return sector_of(world, sector)->light;
}

static void set_light(World *world, int32_t sector, int32_t light) {
    TABLE_EDIT(world->sectors, sector)->light = (int16_t)light;
}

static int32_t extreme_light(const World *world, int32_t sector, Direction direction, int32_t found) {
    for (int32_t n = 0; n < count_lines_of(world, sector); n++) {
        int32_t other = neighbour_across(world, sector, nth_line_of(world, sector, n));
        if (other != NONE)
            found = (direction == UP ? greater : lesser)(found, light_of(world, other));
    }
    return found;
}

/* It first acts on the `wait`th tic that it counts. */
static Light *add_light(World *world, LightKind kind, int32_t sector, int32_t wait) {
    int32_t own = light_of(world, sector), thinker = add_thinker(world, THINKER_LIGHT, world->lights.count);
    TABLE_PUSH(world->lights, ((Light){.kind = kind,
                                       .sector = sector,
                                       .darkest = extreme_light(world, sector, DOWN, own),
                                       .brightest = own,
                                       .step = -GLOW_STEP,
                                       .due = world->state.tic + wait - 1,
                                       .thinker = thinker}));
    TABLE_EDIT(world->sectors, sector)->type.number &= ~SECTOR_TYPE_BITS;
    return &world->lights.items[world->lights.count - 1];
}

static void add_strobe(World *world, int32_t sector, int32_t dark_tics, bool is_in_step) {
    Light *strobe = add_light(world, LIGHT_STROBE, sector, is_in_step ? 1 : (draw_random(world, RANDOM_LIGHT) & 7) + 1);
    strobe->dark_tics = dark_tics;
    if (strobe->darkest == strobe->brightest)
        strobe->darkest = 0;
}

void start_sector(World *world, int32_t sector) {
    int16_t stored = world->level->sectors.items[sector].special;
    SectorType *type = &TABLE_EDIT(world->sectors, sector)->type;
    *type = type_as_stored(stored);
    type->is_secret |= stored < FIRST_BOOM_SECTOR && starting_type_of(world, sector) == SECTOR_SECRET;
    world->game->total_secrets += type->is_secret;
    int32_t kind = starting_type_of(world, sector);
    if (kind == SECTOR_FLASHES)
        add_light(world, LIGHT_FLASH, sector, (draw_random(world, RANDOM_LIGHT) & FLASH_BRIGHT_MASK) + 1);
    else if (kind == SECTOR_STROBES_FAST || kind == SECTOR_STROBES_AND_HURTS || kind == SECTOR_STROBES_FAST_IN_STEP)
        add_strobe(world, sector, FAST_DARK_TICS, kind == SECTOR_STROBES_FAST_IN_STEP);
    else if (kind == SECTOR_STROBES_SLOWLY || kind == SECTOR_STROBES_SLOWLY_IN_STEP)
        add_strobe(world, sector, SLOW_DARK_TICS, kind == SECTOR_STROBES_SLOWLY_IN_STEP);
    else if (kind == SECTOR_GLOWS)
        add_light(world, LIGHT_GLOW, sector, 1);
    else if (kind == SECTOR_FLICKERS)
        add_light(world, LIGHT_FIRE, sector, FIRE_TICS)->darkest += FIRE_STEP;
    else
        start_timed_door(world, sector);
    if (kind == SECTOR_STROBES_AND_HURTS)
        type->number |= SECTOR_WORST_DAMAGE_BITS;
}

/* Returns the tics until its next change. */
static int32_t change(World *world, Light *light) {
    int32_t now = light_of(world, light->sector);
    switch (light->kind) {
    case LIGHT_FLASH:
        set_light(world, light->sector, now == light->brightest ? light->darkest : light->brightest);
        return (draw_random(world, RANDOM_LIGHT) & (now == light->brightest ? FLASH_DARK_MASK : FLASH_BRIGHT_MASK)) + 1;
    case LIGHT_STROBE:
        set_light(world, light->sector, now == light->darkest ? light->brightest : light->darkest);
        return now == light->darkest ? STROBE_BRIGHT_TICS : light->dark_tics;
    case LIGHT_FIRE: {
        int32_t dip = (draw_random(world, RANDOM_LIGHT) & 3) * FIRE_STEP;
        set_light(world, light->sector, now - dip < light->darkest ? light->darkest : light->brightest - dip);
        return FIRE_TICS;
    }
    default: {
        int32_t next = (int16_t)(now + light->step);
        if (light->step < 0 ? next <= light->darkest : next >= light->brightest)
            light->step = -light->step;
        else
            set_light(world, light->sector, next);
        return 1;
    }
    }
}

void run_light(World *world, int32_t index) {
    Light *light = TABLE_EDIT(world->lights, index);
    if (light->due == world->state.tic)
        light->due += change(world, light);
    set_alarm(world, light->thinker, light->due - world->state.tic);
}

void change_lights(World *world, int32_t tag, LineAction action) {
    /* In Doom, the brightest neighbour of the first sector that has a lit one serves for the rest. */
    int32_t level = action == ACTION_LIGHTS_DIM ? DIM : action == ACTION_LIGHTS_FULL ? FULL : 0;
    for (int32_t sector = NONE; (sector = next_tagged(world, tag, sector)) != NONE;) {
        if (action == ACTION_LIGHTS_TO_DARKEST) {
            set_light(world, sector, extreme_light(world, sector, DOWN, light_of(world, sector)));
        } else if (action != ACTION_LIGHTS_STROBE) {
            set_light(world, sector, level ? level : extreme_light(world, sector, UP, 0));
            level = has_rule(world, RULE_BOOM_NEIGHBOURS) ? level : light_of(world, sector);
        } else if (has_rule(world, RULE_SEPARATE_PLANES) || mover_in_the_way(world, sector, PLANE_FLOOR) == NONE) {
            add_strobe(world, sector, SLOW_DARK_TICS, false);
        }
    }
}

/* From the darkest neighbour when it is shut to the brightest when it is open. Boom changes it only at those ends. */
void light_door(World *world, const Mover *door, PlaneResult result) {
    const SectorState *own = sector_of(world, door->sector);
    Fixed travel = sub(door->top, own->floor), open = door->direction == UP ? UNIT : 0;
    if (has_game_rule(world, GAME_GRADUAL_DOOR_LIGHTS))
        open = clamp(divide(sub(own->ceiling, own->floor), travel), 0, UNIT);
    else if (result != PLANE_ARRIVED)
        return;
    for (int32_t sector = NONE; travel && (sector = next_tagged(world, door->tag, sector)) != NONE;) {
        int64_t brightest = extreme_light(world, sector, UP, 0);
        int64_t darkest = extreme_light(world, sector, DOWN, light_of(world, sector));
        set_light(world, sector, to_units(wrap(open * brightest + (UNIT - open) * darkest)));
    }
}

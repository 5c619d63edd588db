#include "defs/patched_laboratory.h"

#include <string.h>

enum {
    MAX_RADIUS_UNITS = 1024,
    MAX_HEIGHT_UNITS = 8192,
    MAX_SHOT_VALUE = 255,
    /* The rest belong to behaviour that the laboratory takes away. */
    KEPT_FLAGS = THING_COLLECTABLE | THING_SOLID | THING_SHOOTABLE | THING_NO_SECTOR | THING_NO_BLOCKMAP | THING_HANGS |
                 THING_NO_GRAVITY | THING_DROPOFF | THING_FLOATS | THING_MISSILE | THING_NO_CLIP | THING_FRIEND |
                 THING_TOUCHY,
    KEPT_TRAITS = TRAIT_NO_TRIGGERS | TRAIT_WEIGHTLESS_CORPSE,
};

/* Doom's number for one of the laboratory's types, or NONE. */
static int32_t doom_type_of(int32_t type) {
    static const int8_t first[] = {
        TYPE_PLAYER,           DOOM_MANCUBUS_SHOT, DOOM_IMP_SHOT, DOOM_BARON_SHOT,    DOOM_CACODEMON_SHOT,
        DOOM_ARACHNOTRON_SHOT, DOOM_ROCKET,        DOOM_PLASMA,   DOOM_REVENANT_SHOT, NONE};
    const Defs doom = {.types = doom_types, .type_count = DOOM_TYPE_COUNT};
    return type <= TYPE_LAST_SHOT ? first[type] : thing_type_numbered(&doom, laboratory.types[type].editor_number);
}

typedef struct {
    const Defs *game;
    int32_t doom_types[LABORATORY_TYPES]; /* doom_type_of each */
} Source;

static bool death_leaves_nothing(const Defs *game, const ThingType *type) {
    int32_t state = type->death_state;
    for (int32_t steps = 0; steps < game->state_count && state != NO_STATE && game->states[state].tics != FOR_EVER;
         steps++)
        state = game->states[state].next;
    return state == NO_STATE;
}

static int32_t laboratory_type_of(const Source *from, int32_t doom_type) {
    int32_t type = doom_type == NONE ? NONE : LABORATORY_TYPES - 1;
    while (type != NONE && from->doom_types[type] != doom_type)
        type--;
    return type;
}

/* Values that would stall a search are brought into range. */
static ThingType without_behaviour(const Source *from, const ThingType *type, const char *name) {
    bool has_corpse = type->flags & THING_SHOOTABLE && !death_leaves_nothing(from->game, type);
    return (ThingType){
        .name = name,
        .flags = type->flags & KEPT_FLAGS,
        .traits = (type->traits & KEPT_TRAITS) | TRAIT_NEVER_TARGETED,
        .editor_number = type->editor_number > 0 && type->editor_number <= INT16_MAX ? type->editor_number : 0,
        .health = greater(type->health, 0),
        .radius = clamp(type->radius, 0, MAX_RADIUS_UNITS * UNIT),
        .height = clamp(type->height, 0, MAX_HEIGHT_UNITS * UNIT),
        .mass = greater(type->mass, 1),
        .drops = laboratory_type_of(from, type->drops),
        .spawn_state = LAB_STILL,
        .see_state = type->see_state ? LAB_STILL : NO_STATE,
        .death_state = type->flags & THING_MISSILE ? LAB_EXPLODED
                       : has_corpse                ? LAB_DEAD
                                                   : NO_STATE,
        .projectile_group = type->projectile_group,
    };
}

static ThingType own_type_from(const Source *from, int32_t index) {
    if (from->doom_types[index] == NONE)
        return laboratory.types[index];
    const ThingType *source = &from->game->types[from->doom_types[index]];
    ThingType type = without_behaviour(from, source, laboratory.types[index].name);
    if (index <= TYPE_LAST_SHOT)
        type.editor_number = laboratory.types[index].editor_number;
    if (is_shot_type(index)) {
        type.speed = clamp(source->speed, 0, MAX_SHOT_VALUE * UNIT);
        type.fast_speed = source->fast_speed == NONE ? type.speed : clamp(source->fast_speed, 0, MAX_SHOT_VALUE * UNIT);
        type.damage = clamp(source->damage, 0, MAX_SHOT_VALUE);
    }
    return type;
}

/* Whether maps can hold it only because of a patch. */
static bool is_added(const Source *from, int32_t index) {
    const Defs *game = from->game;
    const ThingType *type = &game->types[index];
    if (type->editor_number <= 0 || index >= game->type_count - (DOOM_TYPE_COUNT - PATCHABLE_TYPES) ||
        laboratory_type_of(from, index) > TYPE_LAST_SHOT || index == TYPE_PLAYER)
        return false;
    return index >= PATCHABLE_TYPES || memcmp(type, &doom_types[index], sizeof *type) != 0;
}

static void add_type(PatchedLaboratory *made, int32_t origin, ThingType type) {
    made->origins[made->defs.type_count] = origin;
    ((ThingType *)made->defs.types)[made->defs.type_count++] = type;
}

static Source source_of(const Defs *game) {
    Source from = {.game = game};
    for (int32_t i = 0; i < LABORATORY_TYPES; i++)
        from.doom_types[i] = doom_type_of(i);
    return from;
}

void laboratory_of(PatchedLaboratory *made, const Defs *game) {
    ThingType *types = allocate((size_t)LABORATORY_TYPES + game->type_count, sizeof *types);
    *made = (PatchedLaboratory){laboratory, 0, allocate((size_t)LABORATORY_TYPES + game->type_count, sizeof(int32_t))};
    made->defs.types = types;
    Source from = source_of(game);
    memcpy(made->origins, from.doom_types, sizeof from.doom_types);
    for (int32_t i = 0; i < LABORATORY_TYPES; i++) {
        types[i] = own_type_from(&from, i);
        made->changed += memcmp(&types[i], &laboratory.types[i], sizeof *types) != 0;
    }
    for (int32_t i = 0; i < game->type_count; i++) {
        if (is_added(&from, i)) {
            add_type(made, i, without_behaviour(&from, &game->types[i], "custom"));
            made->changed++;
        }
    }
}

void laboratory_add_mbf_things(PatchedLaboratory *made, const Defs *game) {
    static const struct {
        int32_t type;
        const char *name;
    } things[] = {{MBF_DOG, "dog"}, {MBF_SCEPTRE, "sceptre"}, {MBF_BIBLE, "bible"}};
    Source from = source_of(game);
    for (int i = 0; i < COUNT_OF(things); i++) {
        const ThingType *type = &game->types[things[i].type];
        if (type->editor_number > 0 && thing_type_numbered(&made->defs, type->editor_number) == NONE)
            add_type(made, things[i].type, without_behaviour(&from, type, things[i].name));
    }
}

void patched_laboratory_free(PatchedLaboratory *made) {
    free(made->origins);
    free((void *)made->defs.types);
    *made = (PatchedLaboratory){0};
}

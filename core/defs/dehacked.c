#include "defs/dehacked.h"

#include "defs/patch_reader.h"
#include "wad/map_limits.h"

enum { LAST_DOOM_THING = 137, LAST_MBF_THING = 144, MAX_RADIUS_UNITS = 1024, MAX_HEIGHT_UNITS = 8192 };

/* A thing that the table has no place for. */
typedef struct {
    int32_t number;
    ThingType type;
} Extra;

typedef struct {
    ThingType *types;
    LIST(Extra) extras;
    DehackedReport *report;
} Patcher;

/* Patches number things from 1 in the engine's order. Our table keeps that order, apart from these. */
static const struct {
    uint8_t number;
    int8_t type;
} out_of_order[] = {
    {1, TYPE_PLAYER},
    {5, NONE},
    {7, TYPE_REVENANT_SHOT},
    {8, NONE},
    {10, TYPE_MANCUBUS_SHOT},
    {17, TYPE_BARON_SHOT},
    {29, NONE},
    {30, NONE},
    {32, TYPE_IMP_SHOT},
    {33, TYPE_CACODEMON_SHOT},
    {34, TYPE_ROCKET},
    {35, TYPE_PLASMA},
    {36, NONE},
    {37, TYPE_ARACHNOTRON_SHOT},
    {38, NONE},
    {39, NONE},
    {40, NONE},
    {41, NONE},
    {43, NONE},
};

static int32_t type_of_number(int32_t number) {
    if (number < 1 || number > LAST_DOOM_THING)
        return NONE;
    int32_t type = TYPE_LAST_SHOT + number;
    for (int i = 0; i < COUNT_OF(out_of_order); i++) {
        if (out_of_order[i].number == number)
            return out_of_order[i].type;
        type -= out_of_order[i].number < number;
    }
    return type;
}

/* Doom's and MBF's spare things are mostly effects such as smoke, and start as one. Later ones start blank. */
static ThingType spare_type(int32_t number) {
    if (number > LAST_MBF_THING)
        return (ThingType){.name = "custom", .mass = 1};
    return (ThingType){.name = "custom",
                       .radius = 20 * UNIT,
                       .height = 16 * UNIT,
                       .health = 1000,
                       .mass = 100,
                       .flags = THING_NO_BLOCKMAP | THING_NO_GRAVITY};
}

/* NULL past the limit. */
static ThingType *thing_numbered(Patcher *patcher, int32_t number) {
    if (type_of_number(number) != NONE)
        return &patcher->types[type_of_number(number)];
    for (int32_t i = patcher->extras.count - 1; i >= 0; i--)
        if (patcher->extras.items[i].number == number)
            return &patcher->extras.items[i].type;
    if (patcher->extras.count == MAX_PATCH_THINGS)
        return NULL;
    LIST_PUSH(patcher->extras, (Extra){number, spare_type(number)});
    return &patcher->extras.items[patcher->extras.count - 1].type;
}

static const struct {
    const char *name;
    uint32_t bit, flag;
} known_bits[] = {
    {"special", 0x1, THING_COLLECTABLE},     {"solid", 0x2, THING_SOLID},
    {"shootable", 0x4, THING_SHOOTABLE},     {"nosector", 0x8, THING_NO_SECTOR},
    {"noblockmap", 0x10, THING_NO_BLOCKMAP}, {"spawnceiling", 0x100, THING_HANGS},
    {"nogravity", 0x200, THING_NO_GRAVITY},  {"dropoff", 0x400, THING_DROPOFF},
    {"float", 0x4000, THING_FLOATS},         {"missile", 0x10000, THING_MISSILE},
};

/* Numbers and Boom's names, joined by plus signs, bars, commas or spaces. Other names are of bits that play no part. */
static uint32_t flags_with_bits(uint32_t flags, Word text) {
    for (int i = 0; i < COUNT_OF(known_bits); i++)
        flags &= ~known_bits[i].flag;
    for (int start = 0, end = 0; start < text.size; start = ++end) {
        while (end < text.size && !strchr("+|, \t", text.text[end]))
            end++;
        Word part = {text.text + start, end - start};
        int32_t bits = 0;
        patch_number(part, &bits);
        for (int i = 0; i < COUNT_OF(known_bits); i++)
            if ((uint32_t)bits & known_bits[i].bit || word_is(part, known_bits[i].name))
                flags |= known_bits[i].flag;
    }
    return flags;
}

typedef enum {
    ID,
    WIDTH,
    HEIGHT,
    HEALTH,
    MASS,
    MOVING_FRAME,
    DROPS,
    SPEED,
    FAST_SPEED,
    DAMAGE,
    BITS,
    FIELD_COUNT
} Field;

static Field field_named(Word key) {
    static const char *const names[FIELD_COUNT] = {
        "id #",         "width", "height",     "hit points",     "mass", "first moving frame",
        "dropped item", "speed", "fast speed", "missile damage", "bits"};
    Field field = ID;
    while (field < FIELD_COUNT && !word_is(key, names[field]))
        field++;
    return field;
}

static void set_shot_field(ThingType *type, Field field, int32_t value) {
    uint8_t speed = (uint8_t)clamp(to_units(value), 0, UINT8_MAX);
    if (field == FAST_SPEED || (field == SPEED && type->fast_speed == type->speed))
        type->fast_speed = speed;
    if (field == SPEED)
        type->speed = speed;
    if (field == DAMAGE)
        type->damage = (uint8_t)clamp(value, 0, UINT8_MAX);
}

/* Values that would crash or stall the engine are brought into range. */
static void set_field(const Patcher *patcher, ThingType *type, Field field, int32_t value) {
    if (field == ID && type != &patcher->types[TYPE_PLAYER])
        type->editor_number = (int16_t)(value > 0 && value <= INT16_MAX ? value : 0);
    else if (field == WIDTH)
        type->radius = clamp(value, 0, MAX_RADIUS_UNITS * UNIT);
    else if (field == HEIGHT)
        type->height = clamp(value, 0, MAX_HEIGHT_UNITS * UNIT);
    else if (field == HEALTH)
        type->health = greater(value, 0);
    else if (field == MASS)
        type->mass = greater(value, 1);
    else if (field == MOVING_FRAME)
        type->flags = value ? type->flags | THING_SENTIENT : type->flags & ~THING_SENTIENT;
    else if (field == DROPS)
        type->drops = type_of_number(value) == NONE ? 0 : patcher->types[type_of_number(value)].editor_number;
}

static bool types_differ(const ThingType *a, const ThingType *b) {
    return a->editor_number != b->editor_number || a->drops != b->drops || a->radius != b->radius ||
           a->height != b->height || a->health != b->health || a->mass != b->mass || a->flags != b->flags ||
           a->speed != b->speed || a->fast_speed != b->fast_speed || a->damage != b->damage;
}

static bool apply_setting(Patcher *patcher, int32_t number, Field field, Word text) {
    ThingType *type = thing_numbered(patcher, number);
    int32_t value = 0;
    if (!type || (field != BITS && !patch_number(text, &value)))
        return false;
    ThingType before = *type;
    if (field == BITS)
        type->flags = flags_with_bits(type->flags, text);
    set_field(patcher, type, field, value);
    if (is_shot_type(type_of_number(number)))
        set_shot_field(type, field, value);
    patcher->report->changed += types_differ(&before, type);
    return true;
}

static bool apply_patch(Patcher *patcher, Bytes patch, Error *error) {
    PatchReader reader;
    if (!patch_open(&reader, patch, error))
        return false;
    for (Word key, value; patch_next(&reader, &key, &value);) {
        Field field = field_named(key);
        if (field != FIELD_COUNT && !apply_setting(patcher, reader.thing, field, value))
            patch_count_unread(&reader);
    }
    DehackedReport *report = patcher->report;
    report->unread_line = report->unread_line ? report->unread_line : reader.first_unread;
    report->unread_count += reader.unread_count;
    report->foreign_count += reader.has_text && !reader.is_recognised;
    return true;
}

static bool apply_lumps(Patcher *patcher, const Wad *wad, Error *error) {
    size_t total = 0;
    for (int32_t i = 0; i < wad->lumps.count; i++) {
        const Lump *lump = &wad->lumps.items[i];
        if (!lump_name_is(lump->name, "DEHACKED"))
            continue;
        if (lump->is_cut)
            return fail(error, "its lump lies past the end of the file");
        total += lump->bytes.size;
        if (total > (size_t)MAX_PATCH_MEGABYTES * MEGABYTE)
            return fail(error, "the DEHACKED lumps are larger than %d MB", MAX_PATCH_MEGABYTES);
        if (!apply_patch(patcher, lump->bytes, error))
            return false;
    }
    return true;
}

/* A decoration that nothing drops, that the map does not use, and that is not already a replacement. */
static ThingType *unused_decoration(ThingType *types, const bool *is_used) {
    for (int32_t i = THING_TYPE_COUNT - 1; i > TYPE_LAST_SHOT; i--) {
        bool is_decoration = !(game_thing_types[i].flags & (THING_COLLECTABLE | THING_SHOOTABLE | THING_NO_SECTOR));
        if (is_decoration && !is_used[types[i].editor_number])
            return &types[i];
    }
    return NULL;
}

/* Finds places for the things that were given editor numbers, if a level says which are wanted. */
static void finish(Patcher *patcher, const Level *level) {
    for (int32_t i = TYPE_FIRST_SHOT; i <= TYPE_LAST_SHOT; i++) { /* a projectile's own entry stays a projectile's */
        LIST_PUSH(patcher->extras, (Extra){.type = patcher->types[i]});
        patcher->types[i].editor_number = 0;
    }
    bool *is_used = allocate(UINT16_MAX + 1, sizeof *is_used);
    for (int32_t i = 0; level && i < level->things.count; i++)
        is_used[level->things.items[i].type] = true;
    for (int32_t i = 0; i < patcher->extras.count; i++) {
        const ThingType *extra = &patcher->extras.items[i].type;
        if (!extra->editor_number || (level && !is_used[extra->editor_number]))
            continue;
        ThingType *place = level ? unused_decoration(patcher->types, is_used) : NULL;
        if (place)
            *place = *extra;
        else
            patcher->report->left_out++;
    }
    free(is_used);
    free(patcher->extras.items);
}

bool dehacked_apply(ThingType *types, Bytes patch, DehackedReport *report, Error *error) {
    Patcher patcher = {.types = types, .report = report};
    bool is_read = apply_patch(&patcher, patch, error);
    finish(&patcher, NULL);
    return is_read;
}

bool dehacked_apply_lumps(ThingType *types, const Wad *wad, DehackedReport *report, Error *error) {
    Patcher patcher = {.types = types, .report = report};
    bool is_read = apply_lumps(&patcher, wad, error);
    finish(&patcher, NULL);
    return is_read;
}

bool dehacked_apply_to_level(Level *level, const Wad *wad, DehackedReport *report, Error *error) {
    Patcher patcher = {.types = level->thing_types, .report = report};
    bool is_read = apply_lumps(&patcher, wad, error);
    finish(&patcher, level);
    return is_read;
}

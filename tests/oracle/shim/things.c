/* Gives things their ids and follows them until they are gone. */
#include "shim.h"
#include <stdlib.h>

Entry *entries;
int entry_count, map_entry_count, map_thing_count;
static int entry_capacity, next_id = -1; /* -1 while the level loads */
static Thing **effects;                  /* puffs, blood and fog, waiting to be cleared away */
static int effect_count, effect_capacity;

void things_on_spawn(Thing *thing) {
    thing->thinker.references++; /* keeps the record readable after removal */
    if (thing->type == TYPE_PUFF || thing->type == TYPE_BLOOD || thing->type == TYPE_FOG) {
        if (effect_count == effect_capacity)
            effects = realloc(effects, (effect_capacity += 64) * sizeof(Thing *));
        effects[effect_count++] = thing;
        return;
    }
    if (entry_count == entry_capacity)
        entries = realloc(entries, (entry_capacity += 1024) * sizeof *entries);
    if (next_id >= 0)
        thing->id = next_id++;
    entries[entry_count++] = (Entry){.thing = thing, .id = thing->id};
}

/* The engine records the THINGS index of everything except bodies at player 1 starts. */
void things_number_map(int map_lump) {
    const WadThing *wad_things = W_LumpByNum(map_lump + LUMP_THINGS);
    next_id = map_thing_count = W_LumpLength(map_lump + LUMP_THINGS) / sizeof(WadThing);
    map_entry_count = entry_count;
    int start = 0;
    for (Entry *e = entries; e < entries + entry_count; e++) {
        if (e->thing->player) {
            while (wad_things[start].type != 1)
                start++;
            e->thing->id = start++;
        }
        e->id = e->thing->id;
        e->announced = true;
        e->shown = thing_view(e->thing);
    }
}

bool thing_exists(const Thing *thing) {
    return thing->thinker.run == (void *)P_MobjThinker;
}

static int compare_id(const void *id, const void *entry) {
    return *(const int *)id - ((const Entry *)entry)->id;
}

Thing *thing_by_id(int id) {
    Entry *e = bsearch(&id, entries, entry_count, sizeof *entries, compare_id);
    return e && thing_exists(e->thing) ? e->thing : NULL;
}

static Status status_of(const Thing *t) {
    if (t->info->flags & MISSILE && !(t->flags & MISSILE))
        return EXPLODED;
    if (!thing_exists(t))
        return REMOVED;
    if (t->flags & CORPSE)
        return t->radius ? IS_CORPSE : GIBS;
    return t->flags & MISSILE ? FLYING : t->flags & SHOOTABLE ? ALIVE : t->flags & SOLID ? IS_SOLID : LOOSE;
}

View thing_view(const Thing *t) {
    Status status = status_of(t);
    return (View){t->x, t->y, t->z, t->floorz, t->ceilingz, status, status == ALIVE ? t->health : 0};
}

const char *type_name(int type) {
    static const char *const named[DOOM_TYPE_COUNT] = {
        [TYPE_PLAYER] = "player", [9] = "mancubus",     [16] = "baron", [31] = "imp",
        [32] = "cacodemon",       [36] = "arachnotron",
    };
    static char number[12];
    if (named[type])
        return named[type];
    snprintf(number, sizeof number, "%d", mobjinfo[type].editor_number);
    return number;
}

Thing *newest_effect(void) {
    return effect_count ? effects[effect_count - 1] : NULL;
}

/* Clears effects away and lets the engine free spawned things that are gone. */
void things_tidy(void) {
    while (effect_count) {
        Thing *effect = effects[--effect_count];
        P_RemoveMobj(effect);
        effect->thinker.references--;
    }
    int kept = map_entry_count;
    for (int i = map_entry_count; i < entry_count; i++) {
        if (thing_exists(entries[i].thing))
            entries[kept++] = entries[i];
        else
            entries[i].thing->thinker.references--;
    }
    entry_count = kept;
}

void print_thing_types(void) {
    static const struct {
        int bit;
        const char *name;
    } flags[] = {
        {SPECIAL, "special"},     {SOLID, "solid"},           {SHOOTABLE, "shootable"},
        {NOSECTOR, "nosector"},   {NOBLOCKMAP, "noblockmap"}, {SPAWNCEILING, "spawnceiling"},
        {NOGRAVITY, "nogravity"}, {DROPOFF, "dropoff"},       {FLOAT, "float"},
        {MISSILE, "missile"},
    };
    fputs("type\tradius\theight\thealth\tmass\tspeed\tfast\tdamage\tdrops\tflags\n", out);
    for (int i = 0; i < DOOM_TYPE_COUNT; i++) {
        const ThingType *t = &mobjinfo[i];
        if (type_name(i)[0] == '-')
            continue;
        int speed = t->flags & MISSILE ? t->speed / UNIT : 0;
        fprintf(out, "%s\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t", type_name(i), t->radius / UNIT, t->height / UNIT, t->health,
                t->mass, speed, t->fast_speed > 0 ? t->fast_speed / UNIT : speed, speed ? t->damage : 0);
        fprintf(out, "%s\t", t->dropped_type < 0 ? "-" : type_name(t->dropped_type));
        int words = 0;
        for (size_t f = 0; f < sizeof flags / sizeof *flags; f++)
            if (t->flags & flags[f].bit)
                fprintf(out, "%s%s", words++ ? "," : "", flags[f].name);
        if (t->see_state)
            fprintf(out, "%ssentient", words++ ? "," : "");
        if (t->flags & SHOOTABLE && !t->death_state)
            fprintf(out, "%svanishes", words++ ? "," : "");
        fputs(words ? "\n" : "-\n", out);
    }
}

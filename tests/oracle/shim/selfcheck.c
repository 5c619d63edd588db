/* Proves that engine.h describes the running binary, by reading known values through it. */
#include "shim.h"

#define EXPECT(fact) ((fact) ? (void)0 : fail("SELF-CHECK FAILED, this is not the expected engine: %s", #fact))

void check_tables(int complevel) {
    const ThingType *fireball = &mobjinfo[9], *zombie = &mobjinfo[1], *imp_ball = &mobjinfo[31];
    EXPECT(compatibility_level == complevel);
    EXPECT(comp[COMP_FLOORS] == (complevel == 2) && comp[COMP_MOVEBLOCK] == (complevel < 11));
    EXPECT(fireball->speed == 20 * UNIT && fireball->radius == 6 * UNIT && fireball->damage == 8);
    EXPECT(fireball->height == 8 * UNIT && fireball->flags & MISSILE);
    EXPECT(imp_ball->speed == 10 * UNIT && imp_ball->fast_speed == 20 * UNIT);
    EXPECT(zombie->editor_number == 3004 && zombie->health == 20 && zombie->mass == 100);
    EXPECT(zombie->see_state == 176 && zombie->gory_death_state == 194);
    EXPECT(mobjinfo[zombie->dropped_type].editor_number == 2007);
    EXPECT(mobjinfo[3].flags2 & NEVER_TARGETED && !(zombie->flags2 & NEVER_TARGETED));
    const State *falling = &states[zombie->death_state + 2];
    EXPECT(falling->action == (void *)A_Fall && falling->tics == 5);
    EXPECT(falling->next == zombie->death_state + 3);
    EXPECT(finesine[0] == 25 && finesine[2048] == 65535);
}

static void check_geometry(int map_lump) {
    const WadSector *wad_sectors = W_LumpByNum(map_lump + LUMP_SECTORS);
    EXPECT(numsectors == W_LumpLength(map_lump + LUMP_SECTORS) / (int)sizeof(WadSector));
    for (int i = 0; i < numsectors; i++) {
        const Sector *s = &sectors[i];
        EXPECT(s->id == i && s->tag == wad_sectors[i].tag);
        EXPECT(s->floor == wad_sectors[i].floor * UNIT && s->ceiling == wad_sectors[i].ceiling * UNIT);
        EXPECT(s->floor_flat == R_FlatNumForName(wad_sectors[i].flats));
        EXPECT(wad_sectors[i].special != 5 || s->special == 5);
    }
    const WadLine *wad_lines = W_LumpByNum(map_lump + LUMP_LINEDEFS);
    EXPECT(numlines == W_LumpLength(map_lump + LUMP_LINEDEFS) / (int)sizeof(WadLine));
    for (int i = 0; i < numlines; i++) {
        const Line *l = &lines[i];
        EXPECT(l->id == i && l->special == wad_lines[i].special && l->tag == wad_lines[i].tag);
        EXPECT(((char *)l->to - (char *)l->from) / 16 == wad_lines[i].to - wad_lines[i].from);
        EXPECT(!l->back || l->back == &sectors[l->back->id]);
    }
}

static void check_things(int map_lump) {
    const WadThing *wad_things = W_LumpByNum(map_lump + LUMP_THINGS);
    for (int i = 0; i < entry_count; i++) {
        const Thing *t = entries[i].thing;
        const Sector *home = *t->subsector;
        EXPECT(t->thinker.run == (void *)P_MobjThinker && t->thinker.next->prev == &t->thinker);
        EXPECT(t->info == &mobjinfo[t->type] && t->health == t->info->health);
        EXPECT(t->radius == t->info->radius && t->height == t->info->height);
        EXPECT((t->flags & 0x1ffff & ~0x20) == (t->info->flags & 0x1ffff)); /* 0x20: deaf */
        EXPECT(t->floorz == home->floor && t->dropoffz == home->floor && t->ceilingz == home->ceiling);
        EXPECT(t->z == (t->flags & SPAWNCEILING ? t->ceilingz - t->height : t->floorz));
        if (t->player)
            continue;
        const WadThing *placed = &wad_things[t->id];
        EXPECT(t->x == placed->x * UNIT && t->y == placed->y * UNIT);
        EXPECT(t->angle == 0x20000000u * (Angle)(placed->angle / 45));
    }
    EXPECT(players[0].body->player == &players[0] && players[0].health == 100);
    EXPECT((*players[0].body->subsector)->contacts->thing->thinker.run == (void *)P_MobjThinker);
}

void check_level(int map_lump) {
    check_geometry(map_lump);
    check_things(map_lump);
}

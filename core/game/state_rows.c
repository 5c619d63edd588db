#include "game/state_rows.h"

#include "sim/thinkers.h"

/* Rows go into the text if there is one, and otherwise into the hash. */
typedef struct {
    Buffer *text;
    uint32_t hash;
} Rows;

static inline void add_row(Rows *rows, const char *kind, const int32_t *row, int length) {
    if (rows->text) {
        buffer_add_text(rows->text, kind);
        for (int i = 0; i < length; i++)
            buffer_print(rows->text, " %d", row[i]);
        buffer_add_char(rows->text, '\n');
        return;
    }
    for (int i = 0; i < length; i++) {
        rows->hash = (rows->hash ^ (uint32_t)row[i]) * 16777619U;
        rows->hash ^= rows->hash >> 15;
    }
}

static Rows add_things(Rows rows, const World *world) {
    for (int32_t thinker = 0; thinker < world->thinkers.count; thinker++) {
        if (kind_of_thinker(world, thinker) != THINKER_THING)
            continue;
        const Thing *t = thing_of(world, index_of_thinker(world, thinker));
        int32_t row[] = {t->type,
                         t->x,
                         t->y,
                         t->z,
                         t->dx,
                         t->dy,
                         t->dz,
                         (int32_t)t->angle,
                         t->health,
                         t->state,
                         tics_left(world, t),
                         (int32_t)(t->flags & DOOM_FLAGS)};
        if (t->exists)
            add_row(&rows, "thing", row, COUNT_OF(row));
    }
    return rows;
}

static Rows add_sectors(Rows rows, const World *world) {
    for (int32_t i = 0; i < world->sectors.count; i++) {
        const SectorState *sector = sector_of(world, i);
        int32_t row[] = {i, sector->floor, sector->ceiling, sector->light};
        add_row(&rows, "sector", row, COUNT_OF(row));
    }
    return rows;
}

static Rows add_players(Rows rows, const World *world) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        const Player *p = &world->state.players[i];
        int32_t row[] = {i,          p->health,  p->armour, p->weapon, p->ammo[0], p->ammo[1],
                         p->ammo[2], p->ammo[3], p->kills,  p->items,  p->secrets};
        if (p->status != PLAYER_ABSENT)
            add_row(&rows, "player", row, COUNT_OF(row));
    }
    return rows;
}

void print_digests(Buffer *out, const World *world) {
    const Rows start = {.hash = 2166136261U};
    uint32_t digests[] = {add_things(start, world).hash, add_sectors(start, world).hash,
                          add_players(start, world).hash};
    buffer_print(out, "%d %d", world->game->tic, world->state.random_index);
    for (int i = 0; i < COUNT_OF(digests); i++) {
        buffer_add_char(out, ' ');
        for (int shift = 28; shift >= 0; shift -= 4)
            buffer_add_char(out, "0123456789abcdef"[digests[i] >> shift & 15]);
    }
    buffer_add_char(out, '\n');
}

void print_state(Buffer *out, const World *world) {
    print_digests(out, world);
    add_players(add_sectors(add_things((Rows){.text = out}, world), world), world);
}

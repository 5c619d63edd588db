/* The state of the game after a tic, as rows of numbers: hashed or printed. */
#include "playback.h"

enum { DOOM_FLAGS = 0x3ffffff };
typedef void Visit(const char *kind, const int32_t *row, int length);
#define VISIT(kind, ...) visit(kind, (int32_t[]){__VA_ARGS__}, sizeof(int32_t[]){__VA_ARGS__} / sizeof(int32_t))

static void visit_things(Visit *visit) {
    FOR_EACH_THING(t)
    VISIT("thing", t->type, t->x, t->y, t->z, t->momx, t->momy, t->momz, t->angle, t->health, t->state - states,
          t->tics, t->flags & DOOM_FLAGS);
}

static void visit_sectors(Visit *visit) {
    for (const Sector *s = sectors; s < sectors + numsectors; s++)
        VISIT("sector", s->id, s->floor, s->ceiling, s->light);
}

static void visit_players(Visit *visit) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const Player *p = &players[i];
        if (playeringame[i])
            VISIT("player", i, p->health, p->armour, p->weapon, p->ammo[0], p->ammo[1], p->ammo[2], p->ammo[3],
                  p->kills, p->items, p->secrets);
    }
}

static uint32_t hash;

static void hash_row(const char *kind, const int32_t *row, int length) {
    (void)kind;
    for (int i = 0; i < length; i++) {
        hash = (hash ^ (uint32_t)row[i]) * 16777619u;
        hash ^= hash >> 15;
    }
}

static uint32_t digest(void (*rows)(Visit *)) {
    hash = 2166136261u;
    rows(hash_row);
    return hash;
}

static void print_row(const char *kind, const int32_t *row, int length) {
    fputs(kind, out);
    for (int i = 0; i < length; i++)
        fprintf(out, " %d", row[i]);
    fputc('\n', out);
}

void print_digests(void) {
    fprintf(out, "%d %d %08x %08x %08x\n", gametic, rng.index, digest(visit_things), digest(visit_sectors),
            digest(visit_players));
}

void print_state(void) {
    print_digests();
    visit_things(print_row);
    visit_sectors(print_row);
    visit_players(print_row);
}

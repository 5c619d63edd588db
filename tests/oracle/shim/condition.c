/* The laboratory condition. The numbers in the comments are the README's rules. */
#include "shim.h"
#include <strings.h>

enum { NO_STATE = 0, FRICTION_AND_WIND = 0xc000, SECRET = 0x40 };

static int always_zero(int purpose) {
    (void)purpose;
    return 0;
}

/* The engine has 16 timers for switches that spring back, and stops when they run out. */
static void press_switch(Line *line, int repeatable) {
    if (!repeatable)
        line->special = 0;
}

/* The engine gives every flat that it cannot find the same number, which would join stairs. */
static void number_floors_by_name(int map_lump) {
    const WadSector *stored = W_LumpByNum(map_lump + LUMP_SECTORS);
    for (int i = 0; i < numsectors; i++) {
        int first = 0;
        while (strncasecmp(stored[first].flats, stored[i].flats, 8) != 0)
            first++;
        sectors[i].floor_flat = first;
    }
}

static bool death_leaves_nothing(const ThingType *type) {
    int state = type->death_state;
    while (state != NO_STATE && states[state].tics != -1)
        state = states[state].next;
    return state == NO_STATE;
}

static void freeze_states(void) {
    for (int i = 1; i < num_states; i++) {
        states[i].action = NULL;
        states[i].tics = -1;
        states[i].next = i;
    }
}

static void shorten_death(ThingType *type) {
    State *death = &states[type->death_state];
    type->gory_death_state = NO_STATE;
    if (type->death_state == NO_STATE)
        return;
    if (type->flags & MISSILE) {
        death->tics = 1;
        death->next = NO_STATE;
    } else if (type->flags & SHOOTABLE) {
        death->action = A_Fall;
    }
}

void condition_before_load(void) {
    replace_function(P_Random, always_zero);               /* 1 */
    replace_function(dsda_WatchSpawn, things_on_spawn);    /* was a statistics counter */
    replace_function(P_ChangeSwitchTexture, press_switch); /* 9 */

    for (int i = 0; i < DOOM_TYPE_COUNT; i++) /* 3; must read the states before they freeze */
        if (mobjinfo[i].flags & SHOOTABLE && death_leaves_nothing(&mobjinfo[i]))
            mobjinfo[i].death_state = NO_STATE;
    freeze_states(); /* 2 */
    for (int i = 0; i < DOOM_TYPE_COUNT; i++) {
        mobjinfo[i].flags2 |= NEVER_TARGETED; /* 2 */
        shorten_death(&mobjinfo[i]);          /* 3, 4 */
    }
    mobjinfo[TYPE_PLAYER].flags &= ~(uint64_t)PICKUP;      /* 6 */
    for (int i = DOOM_TYPE_COUNT; i < num_mobj_types; i++) /* 7 */
        mobjinfo[i].editor_number = -1;
    overflows_enabled = 0; /* 8 */
    bfgedition = 0;
    movement_smooth = 0;
}

void condition_after_load(int map_lump) {
    respawnmonsters = 0;        /* 2 */
    for (int i = 0; i < 6; i++) /* 6 */
        players[0].keys[i] = 1;

    number_floors_by_name(map_lump); /* 9 */

    for (int i = 0; i < numsectors; i++) { /* 7, to the end; lab/prepare.py has done the lines */
        sectors[i].special = 0;
        sectors[i].flags &= ~(FRICTION_AND_WIND | SECRET);
    }
    Thinker *head = &thinkerclasscap[4];
    for (Thinker *t = head->next; t != head; t = t->next)
        if (t->run != (void *)P_MobjThinker && t->run != (void *)T_VerticalDoor)
            P_RemoveThinker(t);
}

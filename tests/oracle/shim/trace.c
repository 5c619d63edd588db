/* Prints what changed since it was last printed. */
#include "shim.h"
#include <stdlib.h>
#include <string.h>

static struct { Fixed floor, ceiling; } * shown_sectors;
static int headed_tic;

void trace_start(void) {
    shown_sectors = calloc(numsectors, sizeof *shown_sectors);
    for (int i = 0; i < numsectors; i++) {
        shown_sectors[i].floor = sectors[i].floor;
        shown_sectors[i].ceiling = sectors[i].ceiling;
    }
}

static void head_tic(int tic) {
    if (headed_tic != tic)
        TRACE("tic %d\n", tic);
    headed_tic = tic;
}

/* For lines printed while the engine is still inside a tic. */
void trace_tic_heading(void) {
    head_tic(leveltime + 1);
}

static void print_sector(int id) {
    fprintf(out, "sector %d %d %d\n", id, sectors[id].floor, sectors[id].ceiling);
}

static void print_thing(int id, View v) {
    static const char *const words[] = {
        [ALIVE] = "alive", [IS_SOLID] = "solid", [LOOSE] = "loose",       [IS_CORPSE] = "corpse",
        [GIBS] = "gibs",   [FLYING] = "flying",  [EXPLODED] = "exploded", [REMOVED] = "removed",
    };
    fprintf(out, "thing %d %d %d %d %d %d %s", id, v.x, v.y, v.z, v.floorz, v.ceilingz, words[v.status]);
    if (v.status == ALIVE)
        fprintf(out, " %d", v.health);
    fputc('\n', out);
}

static void print_changes(bool during_tic) {
    for (int i = 0; i < numsectors; i++) {
        if (shown_sectors[i].floor == sectors[i].floor && shown_sectors[i].ceiling == sectors[i].ceiling)
            continue;
        if (during_tic)
            head_tic(leveltime);
        shown_sectors[i].floor = sectors[i].floor;
        shown_sectors[i].ceiling = sectors[i].ceiling;
        print_sector(i);
    }
    for (Entry *e = entries; e < entries + entry_count; e++) {
        View view = thing_view(e->thing);
        if (e->announced && !memcmp(&view, &e->shown, sizeof view))
            continue;
        if (during_tic)
            head_tic(leveltime);
        if (!e->announced)
            fprintf(out, "new %d %s\n", e->id, type_name(e->thing->type));
        e->announced = true;
        e->shown = view;
        print_thing(e->id, view);
    }
}

void trace_changes(bool during_tic) {
    if (mode == MODE_TRACE)
        print_changes(during_tic);
    if (mode == MODE_NOTES)
        note_missiles();
    things_tidy();
}

void trace_dump(void) {
    if (mode == MODE_NOTES)
        return;
    for (int i = 0; i < numsectors; i++)
        print_sector(i);
    for (Entry *e = entries; e < entries + entry_count; e++)
        if (thing_exists(e->thing))
            print_thing(e->id, thing_view(e->thing));
}

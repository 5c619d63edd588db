/* The kinds of bug that only --all-bugs prints. */
#include "playback.h"
#include <math.h>

enum { MAX_JUMPERS = 1024, DROPPED = 0x20000, PAST_THE_WALL = 16 * UNIT };

void note_reversal(const Thing *t, const Sector *sector, bool rose) {
    static struct {
        const Thing *thing;
        bool rose;
    } last[MAX_JUMPERS];
    int i = 0;
    while (i < MAX_JUMPERS - 1 && last[i].thing && last[i].thing != t)
        i++;
    if (t && last[i].thing == t && last[i].rose != rose)
        sighting("flicker", "sector", sector->id, t->type, t->x, t->y);
    last[i].thing = t, last[i].rose = rose;
}

void note_squeeze(const Thing *t, const Sector *sector, bool is_crushing) {
    bool is_harmed = t->health <= 0 || t->flags & DROPPED || (t->flags & SHOOTABLE && is_crushing && !(leveltime & 3));
    if (is_harmed && !touches(t, sector))
        sighting("remote-crush", "sector", sector->id, t->type, t->x, t->y);
}

void note_things_left(const Sector *sector, Fixed old_floor) {
    FOR_EACH_THING(t)
    if (*t->subsector == sector && t->z == old_floor && t->flags & NOBLOCKMAP && !(t->flags & (MISSILE | NOSECTOR)))
        sighting("left-hanging", "sector", sector->id, t->type, t->x, t->y);
}

/* The engine moves every intercept that a shot passes out of range, so the nearest one left stopped it. */
static int watched_path(Fixed x, Fixed y, Fixed end_x, Fixed end_y, int flags, int (*visit)(Intercept *)) {
    int went_on = P_PathTraverse(x, y, end_x, end_y, flags, visit);
    double share = 1, dx = (double)end_x - x, dy = (double)end_y - y;
    for (const Intercept *i = intercepts; i < intercept_p; i++)
        share = fmin(share, (double)i->fraction / UNIT);
    share -= PAST_THE_WALL / hypot(dx, dy);
    Vertex from = {x, y}, to = {x + (Fixed)(share * dx), y + (Fixed)(share * dy)};
    for (const Line *l = lines; visit == PTR_ShootTraverse && share > 0 && l < lines + numlines; l++)
        if (!l->back && passes_through(l, from, to))
            sighting("lost-wall", "line", l->id, TYPE_PUFF, x, y);
    return went_on;
}

void watch_for_lost_walls(void) {
    redirect_calls(P_PathTraverse, watched_path);
}

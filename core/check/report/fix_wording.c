#include "check/report/findings.h"

#include <string.h>

static void tell_nudge(Buffer *out, const Level *level, const Fix *fix) {
    const MapThing *thing = &level->things.items[fix->subject];
    int32_t east = fix->x - thing->x, north = fix->y - thing->y;
    buffer_print(out, "Move thing %d by ", fix->subject);
    if (east)
        buffer_print(out, "%d %s%s", abs(east), east > 0 ? "east" : "west", north ? " and " : "");
    if (north)
        buffer_print(out, "%d %s", abs(north), north > 0 ? "north" : "south");
    buffer_print(out, ", to (%d, %d).", fix->x, fix->y);
}

static void print_numbers(Buffer *out, const char *noun, const int32_t *numbers, int32_t count) {
    buffer_print(out, "%s%s ", noun, count > 1 ? "s" : "");
    for (int32_t i = 0; i < count; i++)
        buffer_print(out, "%s%d", !i ? "" : i + 1 < count ? ", " : " and ", numbers[i]);
}

static void tell_ceiling(Buffer *out, const Level *level, const Fix *fix) {
    const Sector *sector = &level->sectors.items[fix->subject];
    buffer_print(out, "Raise the ceiling of sector %d from %d to %d.", fix->subject, to_units(sector->ceiling),
                 fix->amount);
}

static void tell_split(Buffer *out, const Fix *fix) {
    buffer_print(out, "Split line %d into %d equal pieces.", fix->subject, fix->amount);
    if (fix->lines.count == 1)
        return;
    buffer_add_text(out, " Do the same to ");
    print_numbers(out, "line", fix->lines.items + 1, fix->lines.count - 1);
    buffer_add_text(out, ", whose own fault would otherwise come to light.");
}

static void tell_flag(Buffer *out, const Fix *fix) {
    buffer_add_text(out, "Flag ");
    print_numbers(out, "line", fix->lines.items, fix->lines.count);
    buffer_add_text(out, fix->amount == LINE_IMPASSABLE ? " as Impassable. That blocks the player too."
                                                        : " as Block Monsters. That does not block the player.");
}

static void tell_other_blockers(Buffer *out, const Fix *fix) {
    bool is_one = fix->along_count == 1;
    if (fix->shared_sector == NONE)
        buffer_add_text(out, " That alone does not free the sectors: ");
    else
        buffer_print(out, " That alone does not free sector %d: ", fix->shared_sector);
    if (fix->along_count > fix->along_with.count)
        buffer_print(out, "%d others, among them ", fix->along_count);
    print_numbers(out, "thing", fix->along_with.items, fix->along_with.count);
    buffer_print(out, "%s %s %s too, and %s.", fix->along_count > fix->along_with.count ? "," : "",
                 is_one ? "blocks" : "block", fix->shared_sector == NONE ? "them" : "it",
                 is_one ? "needs a fix of its own" : "need fixes of their own");
}

void describe_fix(const Level *level, Fix *fix) {
    Buffer text = {0};
    if (fix->kind == FIX_NUDGE)
        tell_nudge(&text, level, fix);
    else if (fix->kind == FIX_FLAG)
        tell_flag(&text, fix);
    else if (fix->kind == FIX_CEILING)
        tell_ceiling(&text, level, fix);
    else if (fix->kind == FIX_RETYPE)
        buffer_print(&text, "Make thing %d a pool of flesh (type %d), which follows its floor.", fix->subject,
                     fix->amount);
    else if (fix->kind == FIX_DELETE)
        buffer_print(&text, "Delete thing %d.", fix->subject);
    else if (fix->kind == FIX_SPLIT)
        tell_split(&text, fix);
    else
        buffer_print(&text,
                     "Add a vertex at (%d, %d), as the south-west corner of a small dummy sector. That moves the "
                     "blockmap's origin %d west and %d south, which hides the bug but leaves it latent.",
                     fix->x, fix->y, fix->shift_x, fix->shift_y);
    buffer_print(&text, " %s", fix->extent);
    if (fix->along_count)
        tell_other_blockers(&text, fix);
    if (fix->by_hand.message[0])
        buffer_print(&text, " It must be done in a map editor, because %s.", fix->by_hand.message);
    memset(fix->message, 0, sizeof fix->message);
    memcpy(fix->message, text.data, lesser((int32_t)text.size, sizeof fix->message - 1));
    buffer_free(&text);
}

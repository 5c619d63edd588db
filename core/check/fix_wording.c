#include "check/findings.h"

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

static void tell_flag(Buffer *out, const Fix *fix) {
    buffer_print(out, "Flag line%s ", fix->lines.count > 1 ? "s" : "");
    for (int32_t i = 0; i < fix->lines.count; i++)
        buffer_print(out, "%s%d", !i ? "" : i + 1 < fix->lines.count ? ", " : " and ", fix->lines.items[i]);
    buffer_add_text(out, fix->amount == LINE_IMPASSABLE ? " as Impassable. That blocks the player too."
                                                        : " as Block Monsters. That does not block the player.");
}

void describe_fix(const Level *level, Fix *fix) {
    Buffer text = {0};
    if (fix->kind == FIX_NUDGE)
        tell_nudge(&text, level, fix);
    else if (fix->kind == FIX_FLAG)
        tell_flag(&text, fix);
    else if (fix->kind == FIX_CEILING)
        buffer_print(&text, "Raise the ceiling of sector %d from %d to %d.", fix->subject,
                     to_units(level->sectors.items[fix->subject].ceiling), fix->amount);
    else if (fix->kind == FIX_RETYPE)
        buffer_print(&text, "Make thing %d a pool of flesh (type %d), which follows its floor.", fix->subject,
                     fix->amount);
    else if (fix->kind == FIX_SPLIT)
        buffer_print(&text, "Split line %d into %d equal pieces.", fix->subject, fix->amount);
    else
        buffer_print(&text,
                     "Add a vertex at (%d, %d), as the south-west corner of a small dummy sector. That moves the "
                     "blockmap's origin %d west and %d south, which hides the bug but leaves it latent.",
                     fix->x, fix->y, fix->shift_x, fix->shift_y);
    memcpy(fix->message, text.data, lesser((int32_t)text.size, sizeof fix->message - 1));
    buffer_free(&text);
}

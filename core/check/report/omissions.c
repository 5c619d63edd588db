#include "check/report/omissions.h"

#include "sim/specials/specials.h"

enum { MOST_TYPES_NAMED = 12 };

void note_patch(MapReport *report, const DehackedReport *patch, bool changes_things, const char *refusal) {
    if (refusal)
        buffer_print(&report->notes, "the DEHACKED patch was not applied: %s\n", refusal);
    report->is_dehacked = changes_things;
    if (changes_things)
        report_note(report, "the DEHACKED patch changes the sizes or flags of things, and was applied");
    if (patch->unread_line)
        buffer_print(&report->notes, "line %d of the DEHACKED patch was not understood (%d in all)%s\n",
                     patch->unread_line, patch->unread_count, cause_of_unread(patch));
    if (patch->foreign_count)
        report_note(report, "a DEHACKED patch does not read as one, so it changed nothing");
    report->untried[UNTRIED_PATCH].count = patch->unread_count + patch->foreign_count;
    report->is_complete &= !refusal;
}

/* The first few types that are unknown, each with its first bearer. */
typedef struct {
    struct {
        int32_t type, first, count;
    } types[MOST_TYPES_NAMED];
    int32_t type_count, total;
} Census;

static void count_in(Census *census, int32_t type, int32_t bearer) {
    int32_t at = 0;
    while (at < census->type_count && census->types[at].type != type)
        at++;
    census->total++;
    if (at == MOST_TYPES_NAMED)
        return;
    if (at == census->type_count) {
        census->types[census->type_count++].type = type;
        census->types[at].first = bearer;
    }
    census->types[at].count++;
}

static void note_census(MapReport *report, const Census *census, const char *noun, const char *ending) {
    if (!census->total)
        return;
    int32_t named = 0;
    buffer_print(&report->notes, "unknown %s types were left out: ", noun);
    for (int32_t i = 0; i < census->type_count; i++) {
        buffer_print(&report->notes, "%s%d (%s %d", i ? ", " : "", census->types[i].type, noun, census->types[i].first);
        if (census->types[i].count > 1)
            buffer_print(&report->notes, " and %d more", census->types[i].count - 1);
        buffer_add_char(&report->notes, ')');
        named += census->types[i].count;
    }
    buffer_print(&report->notes, "%s%s\n", named < census->total ? " and others" : "", ending);
}

/* Marks that no mover or shot can meet: starts, Boom's pushers, ports' sounds and music, and an editor's camera. */
static bool has_no_body(int32_t type) {
    return type <= 4 || type == 11 || (type >= 4001 && type <= 4004) || type == 5001 || type == 5002 ||
           (type > 14000 && type <= 14165) || type == 32000;
}

void note_unknown_types(MapReport *report, const Level *level, const Defs *defs) {
    Census things = {0}, lines = {0};
    for (int32_t i = 0; i < level->things.count; i++) {
        const MapThing *thing = &level->things.items[i];
        if (thing->options & (OPTION_EASY | OPTION_MEDIUM | OPTION_HARD) && !has_no_body(thing->type) &&
            thing_type_numbered(defs, thing->type) == NONE)
            count_in(&things, thing->type, i);
    }
    for (int32_t i = 0; i < level->lines.count; i++)
        if (is_unknown_line_type(level->lines.items[i].special))
            count_in(&lines, level->lines.items[i].special, i);
    note_census(report, &things, "thing", "; ports leave them out too, unless a patch defines them");
    note_census(report, &lines, "line", "");
    report->unknown_things = things.total;
}

#include "check/target.h"

#include "base/words.h"
#include "sim/specials/specials.h"

enum { DOG = 888 }; /* its editor number */

/* The first word of the text, wherever it is. */
static Word first_word(Bytes text) {
    LineReader reader;
    Error ignored = {0};
    Word line, word = word_from("");
    if (lines_open(&reader, text, &ignored))
        while (!word.size && lines_next(&reader, &line))
            word = word_take(&line);
    return word;
}

/* dsda-doom and Woof compare the whole lump with each name, so one more byte spoils it. The mapper's aim is plain
 * enough, so it stays the target. */
static bool read_complevel(MapReport *report, const Lump *lump, bool is_needed) {
    Word word = first_word(lump->bytes);
    Error fault = {0};
    int32_t index;
    if (!word_choose(word, engine_names, ENGINE_COUNT, &index, &fault)) {
        fail(&fault, "the COMPLVL lump says \"%.*s\", not vanilla, boom, mbf or mbf21, so it was passed over",
             WORD_ARGS(word));
        report_note(report, fault.message);
        report->untried[UNTRIED_COMPLVL].count += is_needed;
        return false;
    }
    if (lump->bytes.size != (size_t)word.size)
        buffer_print(&report->notes,
                     "the COMPLVL lump %s, so dsda-doom will ignore it; save it as just the %d characters \"%s\"\n",
                     lump->bytes.data[lump->bytes.size - 1] == '\n' ? "ends in a newline" : "holds more than the name",
                     word.size, engine_names[index]);
    report->target = index;
    return true;
}

_Static_assert((int)PORT_NONE == ENGINE_VANILLA && (int)PORT_MBF21 == ENGINE_MBF21,
               "ports and engines are in one order");

/* An editor that sets bits of no meaning did not mean these either. */
int32_t line_with_mbf21_flag(const Level *level) {
    enum { MEANINGLESS = LINE_RESERVED | 0xc000 };
    for (int32_t i = 0; i < level->lines.count; i++) {
        const Line *line = &level->lines.items[i];
        if (line->flags & (LINE_BLOCKS_LAND_MONSTERS | LINE_BLOCKS_PLAYERS) && !(line->flags & MEANINGLESS) &&
            line->back != NONE)
            return i;
    }
    return NONE;
}

static bool go_by_line_flags(MapReport *report, const Level *level) {
    int32_t line = line_with_mbf21_flag(level);
    if (line == NONE)
        return false;
    report->target = ENGINE_MBF21;
    buffer_print(&report->target_reason, "line %d has MBF21's flag %d", line,
                 level->lines.items[line].flags & LINE_BLOCKS_LAND_MONSTERS ? LINE_BLOCKS_LAND_MONSTERS
                                                                            : LINE_BLOCKS_PLAYERS);
    return true;
}

static bool go_by_things(MapReport *report, const Level *level, const PatchedLaboratory *patched) {
    for (int32_t i = 0; i < level->things.count; i++) {
        const MapThing *thing = &level->things.items[i];
        bool is_friend = thing->options / OPTION_FRIEND == 1;
        int32_t type = is_friend || thing->type == DOG ? thing_type_numbered(&patched->defs, thing->type) : NONE;
        if (type == NONE || !patched->defs.types[type].see_state || type == TYPE_PLAYER ||
            (!is_friend && patched->origins[type] != MBF_DOG))
            continue;
        report->target = ENGINE_MBF;
        buffer_print(&report->target_reason, "thing %d %s", i, is_friend ? "has MBF's friend flag" : "is MBF's dog");
        return true;
    }
    return false;
}

static void go_by_contents(MapReport *report, const Level *level, const PatchedLaboratory *patched) {
    int32_t witness = NONE;
    report->target = ENGINE_VANILLA;
    for (int32_t line = 0; line < level->lines.count; line++) {
        Engine engine = (Engine)port_of_line_type(level->lines.items[line].special);
        if (engine > report->target) {
            report->target = engine;
            witness = line;
        }
    }
    if ((report->target < ENGINE_MBF21 && go_by_line_flags(report, level)) ||
        (report->target < ENGINE_MBF && go_by_things(report, level, patched)))
        return;
    if (witness == NONE)
        buffer_add_text(&report->target_reason, "it has only Doom's own line types");
    else
        buffer_print(&report->target_reason, "line %d has %s's type %d", witness, engine_titles[report->target],
                     level->lines.items[witness].special);
}

static void note_idle_crusher(MapReport *report, const Level *level) {
    for (int32_t line = 0; report->target != ENGINE_VANILLA && line < level->lines.count; line++) {
        Special special = special_numbered(level->lines.items[line].special);
        if (!works_under(&special, engine_rules[report->target])) {
            buffer_print(&report->notes, "line %d is a walk-over generalized crusher, which works only in MBF21\n",
                         line);
            return;
        }
    }
}

void choose_target(MapReport *report, const Wad *wad, const Level *level, const PatchedLaboratory *patched,
                   const CheckOptions *options) {
    const Lump *lump = wad_find(wad, "COMPLVL");
    bool is_named = lump && read_complevel(report, lump, !options->has_target);
    if (options->has_target) {
        report->target = options->target;
        buffer_add_text(&report->target_reason, "as chosen");
    } else if (is_named) {
        buffer_add_text(&report->target_reason, "the COMPLVL lump says so");
    } else {
        go_by_contents(report, level, patched);
    }
    note_idle_crusher(report, level);
}

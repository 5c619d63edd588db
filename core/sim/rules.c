#include "sim/rules.h"

#include "base/memory.h"

const char *const switch_names[SWITCH_COUNT] = {
    "halve-both-ways",   "zdoom-steps",     "console-steps",  "doom64-steps",
    "skip-leading-zero", "wide-intercepts", "touch-lists",    "unblockable-descent",
    "non-solid-passes",  "torque",          "directed-snaps", "full-height-scan",
    "boom-details",      "mbf-details",     "ledge-block",    "mbf21-details",
};

static const char *const preset_names[] = {"vanilla", "boom", "mbf", "mbf21"};
static const Rules presets[] = {RULES_VANILLA, RULES_BOOM, RULES_MBF, RULES_MBF21};

static bool apply_part(Word part, bool is_first, Rules *rules, Error *error) {
    for (int i = 0; is_first && i < COUNT_OF(presets); i++) {
        if (word_is(part, preset_names[i])) {
            *rules = presets[i];
            return true;
        }
    }
    bool turns_off = part.size > 3 && word_is((Word){part.text, 3}, "no-");
    Word name = turns_off ? (Word){part.text + 3, part.size - 3} : part;
    for (int bit = 0; bit < SWITCH_COUNT; bit++) {
        if (word_is(name, switch_names[bit])) {
            *rules = turns_off ? *rules & ~rules_of_switch(bit) : *rules | rules_of_switch(bit);
            return true;
        }
    }
    return fail(error, "'%.*s' is not a rule: give vanilla, boom, mbf or mbf21, then any switches, as in boom+torque",
                WORD_ARGS(part));
}

bool rules_parse(Word text, Rules *rules, Error *error) {
    Rules parsed = RULES_VANILLA;
    for (int start = 0, stop = 0; start <= text.size; start = ++stop) {
        while (stop < text.size && text.text[stop] != '+')
            stop++;
        if (!apply_part((Word){text.text + start, stop - start}, start == 0, &parsed, error))
            return false;
    }
    if (__builtin_popcount(switches_of(parsed & (RULE_ZDOOM_STEPS | RULE_CONSOLE_STEPS | RULE_DOOM64_STEPS))) > 1)
        return fail(error, "choose only one of zdoom-steps, console-steps and doom64-steps");
    *rules = parsed;
    return true;
}

Rules rules_with_options(Rules rules, const PortOptions *options) {
    /* Most options put a bug back, and so take a rule away. */
    static const struct {
        PortOption option;
        bool adds;
        Rules rules;
    } effects[] = {
        {PORT_comp_telefrag, false, RULE_NO_MONSTER_TELEFRAGS},
        {PORT_comp_model, false, RULE_BOOM_NEIGHBOURS},
        {PORT_comp_falloff, false, RULE_TORQUE},
        {PORT_comp_floors, false, RULE_BOOM_FLOORS | RULE_TOUCH_LISTS | RULE_UNBLOCKABLE_DESCENT},
        {PORT_comp_stairs, false, RULE_BOOM_STAIRS},
        {PORT_comp_zerotags, false, RULE_TAGS_REQUIRED},
        {PORT_comp_ledgeblock, true, RULE_LEDGE_BLOCK},
        {PORT_comp_voodooscroller, false, RULE_CARRIED_DOLLS_GO_ON},
        {PORT_comp_reservedlineflag, true, RULE_RESERVED_FLAG},
    };
    bool is_mbf21 = rules & RULE_MBF21_TYPES;
    for (int i = 0; i < COUNT_OF(effects); i++) {
        PortOption option = effects[i].option;
        if (is_given(options, option) && (is_mbf21 || option < FIRST_MBF21_OPTION))
            rules = (options->values[option] != 0) == effects[i].adds ? rules | effects[i].rules
                                                                      : rules & ~effects[i].rules;
    }
    /* MBF21 split this option in two. */
    return !is_mbf21 && port_option(options, PORT_comp_dropoff) ? rules | RULE_LEDGE_BLOCK : rules;
}

void rules_print(Buffer *out, Rules rules) {
    int nearest = 0;
    for (int i = 1; i < COUNT_OF(presets); i++)
        if (__builtin_popcount(switches_of(rules ^ presets[i])) <
            __builtin_popcount(switches_of(rules ^ presets[nearest])))
            nearest = i;
    buffer_add_text(out, preset_names[nearest]);
    for (int bit = 0; bit < SWITCH_COUNT; bit++)
        if (switches_of(rules ^ presets[nearest]) >> bit & 1)
            buffer_print(out, "+%s%s", switches_of(rules) >> bit & 1 ? "" : "no-", switch_names[bit]);
}

/* Compatibility is data: one named option for each difference between engines, and presets of them. */
#ifndef SIM_RULES_H
#define SIM_RULES_H

#include "base/words.h"
#include "map/load.h"

/* A set of options. The laboratory's vanilla is the empty set. */
typedef uint64_t Rules;
#define RULE(number) ((Rules)1 << (number))

/* Each of these is a switch that people can name. */
#define RULE_HALVE_BOTH_WAYS RULE(0)
#define RULE_ZDOOM_STEPS RULE(1)
#define RULE_CONSOLE_STEPS RULE(2) /* PlayStation and Jaguar, with their projectiles */
#define RULE_DOOM64_STEPS RULE(3)
#define RULE_SKIP_LEADING_ZERO RULE(4)
#define RULE_WIDE_INTERCEPTS RULE(5)
#define RULE_TOUCH_LISTS RULE(6)
#define RULE_UNBLOCKABLE_DESCENT RULE(7)
#define RULE_NON_SOLID_PASSES RULE(8)
#define RULE_TORQUE RULE(9)
#define RULE_DIRECTED_SNAPS RULE(10)   /* in no port */
#define RULE_FULL_HEIGHT_SCAN RULE(11) /* in no port */
#define RULE_LEDGE_BLOCK RULE(14)      /* comp_ledgeblock */
enum { SWITCH_BOOM_DETAILS = 12, SWITCH_MBF_DETAILS = 13, SWITCH_MBF21_DETAILS = 15, SWITCH_COUNT = 16 };

/* The switch `boom-details` stands for all of these. */
#define RULE_TAGS_REQUIRED RULE(SWITCH_BOOM_DETAILS) /* comp_zerotags */
#define RULE_FAILED_LINES_STAY RULE(16)              /* a line that starts nothing is not spent */
#define RULE_WALLS_UNDER_SKY RULE(17)                /* a wall between two skies stops what hits it below the sky */
#define RULE_SAVED_HEIGHTS RULE(18)                  /* a saved game keeps each thing's floor and ceiling */
#define RULE_PUSHED_OFF_LEDGES RULE(19)              /* comp_dropoff */
#define RULE_SEPARATE_PLANES RULE(20)                /* a sector's floor and ceiling can both have a mover */
#define RULE_SECTOR_TYPE_BITS RULE(21)               /* only the low five bits name a sector's type */
#define RULE_BOOM_FLOORS RULE(22)                    /* comp_floors */
#define RULE_BOOM_STAIRS RULE(23)                    /* comp_stairs */
#define RULE_BOOM_NEIGHBOURS RULE(24)                /* comp_model */
#define RULE_SLIDE_BIAS RULE(25)                     /* a slide's angle is nudged against rounding */
#define RULE_LINKS_OVERWRITE_CHECKS RULE(26) /* linking a thing in the middle of a check changes what is checked */
#define RULE_MOVER_SLIPS_MENDED RULE(32)     /* in the searches for a next floor and a model, and in stairs' crushing */
#define RULE_BOOM_TYPES RULE(40)             /* of lines and sectors, wherever they are switched on */
#define RULES_BOOM_DETAILS (RULE_TAGS_REQUIRED | (RULE(27) - RULE(16)) | RULE_MOVER_SLIPS_MENDED | RULE_BOOM_TYPES)

/* The switch `mbf-details` stands for all of these. */
#define RULE_PLAYERS_WORK_FREE RULE(SWITCH_MBF_DETAILS) /* of a line that they are already inside */
#define RULE_DOLLS_STOP RULE(27)                        /* whatever the player's input */
#define RULE_STAIRS_COUNT_BUSY_STEPS RULE(28)           /* again, as in vanilla */
#define RULE_NO_MONSTER_TELEFRAGS RULE(29)              /* comp_telefrag */
#define RULE_FRIENDS RULE(30)
#define RULE_MOVED_VERTICES RULE(31)   /* see map/mbf_vertices.c */
#define RULE_FRICTION_FOR_ALL RULE(41) /* and not only for players */
#define RULE_THREE_KEYS_SLIP RULE(42)  /* a door for all three colours takes the yellow skull the wrong way round */
#define RULES_MBF_DETAILS                                                                                              \
    (RULE_PLAYERS_WORK_FREE | (RULE(32) - RULE(27)) | RULE_FRICTION_FOR_ALL | RULE_THREE_KEYS_SLIP)

/* The switch `mbf21-details` stands for all of these. */
#define RULE_LEADING_ZEROS_CHECKED RULE(SWITCH_MBF21_DETAILS) /* first entries are skipped only if all are 0 */
#define RULE_MBF_SLIPS_MENDED RULE(33)    /* stairs, three keys, and the thing that a link overwrites */
#define RULE_MBF21_TYPES RULE(43)         /* line flags, deadly sectors and generalized crushers that are walked over */
#define RULE_RESERVED_FLAG RULE(44)       /* comp_reservedlineflag */
#define RULE_CARRIED_DOLLS_GO_ON RULE(45) /* comp_voodooscroller */
#define RULES_MBF21_DETAILS (RULE_LEADING_ZEROS_CHECKED | RULE_MBF_SLIPS_MENDED | (RULE(46) - RULE(43)))

/* Those that a scene without Boom's types can meet. */
#define RULES_OF_PLAIN_SCENES (RULE(40) - 1)

#define RULES_VANILLA ((Rules)0)
#define RULES_BOOM                                                                                                     \
    (RULE_SKIP_LEADING_ZERO | RULE_TOUCH_LISTS | RULE_UNBLOCKABLE_DESCENT | RULE_NON_SOLID_PASSES | RULES_BOOM_DETAILS)
#define RULES_MBF (RULES_BOOM | RULE_HALVE_BOTH_WAYS | RULE_TORQUE | RULES_MBF_DETAILS)
#define RULES_MBF21 (RULES_MBF | RULE_WIDE_INTERCEPTS | RULE_LEDGE_BLOCK | RULES_MBF21_DETAILS)

/* By number. */
extern const char *const switch_names[SWITCH_COUNT];

static inline Rules rules_of_switch(int number) {
    return number == SWITCH_BOOM_DETAILS    ? RULES_BOOM_DETAILS
           : number == SWITCH_MBF_DETAILS   ? RULES_MBF_DETAILS
           : number == SWITCH_MBF21_DETAILS ? RULES_MBF21_DETAILS
                                            : RULE(number);
}

/* Bit n is set if switch n is on. */
static inline uint32_t switches_of(Rules rules) {
    return (uint32_t)(rules & (RULE(SWITCH_COUNT) - 1));
}

/* Reads a preset or switches or both, joined by `+`: "boom", "vanilla+touch-lists", "mbf+no-torque". */
bool rules_parse(Word text, Rules *rules, Error *error);
/* The shortest text that rules_parse reads back. */
void rules_print(Buffer *out, Rules rules);

/* For MBF's or MBF21's rules: changes those that the options give. */
Rules rules_with_options(Rules rules, const PortOptions *options);

static inline LoadAs loading_for(Rules rules) {
    if (rules & RULE_MOVED_VERTICES && rules & RULE_LEADING_ZEROS_CHECKED)
        return LOAD_AS_MBF21;
    return rules & RULE_MOVED_VERTICES ? LOAD_AS_MBF : rules & RULE_SKIP_LEADING_ZERO ? LOAD_AS_BOOM : LOAD_AS_VANILLA;
}

/* Whether the reference engine has these rules; any others are modelled. */
static inline bool rules_are_replayable(Rules rules) {
    return rules == RULES_VANILLA || rules == RULES_BOOM || rules == RULES_MBF || rules == RULES_MBF21;
}

#endif

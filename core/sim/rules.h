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
enum { SWITCH_BOOM_DETAILS = 12, SWITCH_MBF_DETAILS = 13, SWITCH_COUNT = 15 };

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
#define RULE_DROPS_JOIN_TELEFRAGS RULE(26)           /* linking a dropped item overwrites the thing being checked */
#define RULES_BOOM_DETAILS (RULE_TAGS_REQUIRED | (RULE(27) - RULE(16)))

/* The switch `mbf-details` stands for all of these. */
#define RULE_PLAYERS_WORK_FREE RULE(SWITCH_MBF_DETAILS) /* of a line that they are already inside */
#define RULE_DOLLS_STOP RULE(27)                        /* whatever the player's input */
#define RULE_STAIRS_COUNT_BUSY_STEPS RULE(28)           /* again, as in vanilla */
#define RULE_NO_MONSTER_TELEFRAGS RULE(29)              /* comp_telefrag */
#define RULE_FRIENDS RULE(30)
#define RULE_MOVED_VERTICES RULE(31) /* see map/mbf_vertices.c */
#define RULES_MBF_DETAILS (RULE_PLAYERS_WORK_FREE | (RULE(32) - RULE(27)))

/* These matter only in the whole game, where a demo's compatibility level sets them. */
#define RULE_SPECIAL_LINES_OVERRUN RULE(32)
#define RULE_INTERCEPTS_OVERRUN RULE(33)
#define RULE_REJECT_OVERRUN RULE(34)
#define RULE_SOULS_BOUNCE RULE(35)          /* off floors, from The Ultimate Doom on */
#define RULE_EPISODE_BOSSES RULE(36)        /* comp_666 */
#define RULE_TELEPORTS_KEEP_HEIGHT RULE(37) /* Final Doom alone */
#define RULES_OVERRUNS (RULE_SPECIAL_LINES_OVERRUN | RULE_INTERCEPTS_OVERRUN | RULE_REJECT_OVERRUN)

#define RULES_VANILLA ((Rules)0)
#define RULES_BOOM                                                                                                     \
    (RULE_SKIP_LEADING_ZERO | RULE_TOUCH_LISTS | RULE_UNBLOCKABLE_DESCENT | RULE_NON_SOLID_PASSES | RULES_BOOM_DETAILS)
#define RULES_MBF (RULES_BOOM | RULE_HALVE_BOTH_WAYS | RULE_TORQUE | RULES_MBF_DETAILS)
#define RULES_MBF21 (RULES_MBF | RULE_WIDE_INTERCEPTS | RULE_LEDGE_BLOCK)

/* By number. */
extern const char *const switch_names[SWITCH_COUNT];

static inline Rules rules_of_switch(int number) {
    return number == SWITCH_BOOM_DETAILS  ? RULES_BOOM_DETAILS
           : number == SWITCH_MBF_DETAILS ? RULES_MBF_DETAILS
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

static inline LoadAs loading_for(Rules rules) {
    return rules & RULE_MOVED_VERTICES ? LOAD_AS_MBF : rules & RULE_SKIP_LEADING_ZERO ? LOAD_AS_BOOM : LOAD_AS_VANILLA;
}

/* Whether the reference engine has these rules; any others are modelled. */
static inline bool rules_are_replayable(Rules rules) {
    return rules == RULES_VANILLA || rules == RULES_BOOM || rules == RULES_MBF;
}

#endif

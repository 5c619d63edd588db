#include "view/looks.h"

#include <math.h>
#include <string.h>

typedef struct {
    int16_t editor_number;
    char sprite[5];
    char frame, corpse_frame;
    bool is_bright;
} Costume;

enum { SPECTRE = 58, DEAD_LOST_SOUL = 23 };

// clang-format off
#define STILL(number, sprite, frame) {number, sprite, frame, frame, false}
#define GLOWING(number, sprite, frame) {number, sprite, frame, frame, true}
#define MORTAL(number, sprite, frame, corpse_frame) {number, sprite, frame, corpse_frame, false}
static const Costume costumes[] = {
    MORTAL(1, "PLAY", 'A', 'N'), MORTAL(3004, "POSS", 'A', 'L'), MORTAL(9, "SPOS", 'A', 'L'),
    MORTAL(64, "VILE", 'A', 'Z'), MORTAL(66, "SKEL", 'A', 'Q'), MORTAL(67, "FATT", 'A', 'T'),
    MORTAL(65, "CPOS", 'A', 'N'), MORTAL(3001, "TROO", 'A', 'M'), MORTAL(3002, "SARG", 'A', 'N'),
    MORTAL(58, "SARG", 'A', 'N'), MORTAL(3005, "HEAD", 'A', 'L'), MORTAL(3003, "BOSS", 'A', 'O'),
    MORTAL(69, "BOS2", 'A', 'O'), GLOWING(3006, "SKUL", 'A'), MORTAL(7, "SPID", 'A', 'S'),
    MORTAL(68, "BSPI", 'A', 'P'), MORTAL(16, "CYBR", 'A', 'P'), STILL(71, "PAIN", 'A'), MORTAL(84, "SSWV", 'A', 'M'),
    MORTAL(72, "KEEN", 'A', 'L'), MORTAL(88, "BBRN", 'A', 'A'), STILL(2035, "BAR1", 'A'), STILL(2018, "ARM1", 'A'),
    STILL(2019, "ARM2", 'A'), STILL(2014, "BON1", 'A'), STILL(2015, "BON2", 'A'), STILL(5, "BKEY", 'A'),
    STILL(13, "RKEY", 'A'), STILL(6, "YKEY", 'A'), STILL(39, "YSKU", 'A'), STILL(38, "RSKU", 'A'),
    STILL(40, "BSKU", 'A'), STILL(2011, "STIM", 'A'), STILL(2012, "MEDI", 'A'), GLOWING(2013, "SOUL", 'A'),
    GLOWING(2022, "PINV", 'A'), GLOWING(2023, "PSTR", 'A'), GLOWING(2024, "PINS", 'A'), GLOWING(2025, "SUIT", 'A'),
    GLOWING(2026, "PMAP", 'A'), GLOWING(2045, "PVIS", 'A'), GLOWING(83, "MEGA", 'A'), STILL(2007, "CLIP", 'A'),
    STILL(2048, "AMMO", 'A'), STILL(2010, "ROCK", 'A'), STILL(2046, "BROK", 'A'), STILL(2047, "CELL", 'A'),
    STILL(17, "CELP", 'A'), STILL(2008, "SHEL", 'A'), STILL(2049, "SBOX", 'A'), STILL(8, "BPAK", 'A'),
    STILL(2006, "BFUG", 'A'), STILL(2002, "MGUN", 'A'), STILL(2005, "CSAW", 'A'), STILL(2003, "LAUN", 'A'),
    STILL(2004, "PLAS", 'A'), STILL(2001, "SHOT", 'A'), STILL(82, "SGN2", 'A'), GLOWING(85, "TLMP", 'A'),
    GLOWING(86, "TLP2", 'A'), GLOWING(2028, "COLU", 'A'), STILL(30, "COL1", 'A'), STILL(31, "COL2", 'A'),
    STILL(32, "COL3", 'A'), STILL(33, "COL4", 'A'), STILL(37, "COL6", 'A'), STILL(36, "COL5", 'A'),
    GLOWING(41, "CEYE", 'A'), GLOWING(42, "FSKU", 'A'), STILL(43, "TRE1", 'A'), GLOWING(44, "TBLU", 'A'),
    GLOWING(45, "TGRN", 'A'), GLOWING(46, "TRED", 'A'), GLOWING(55, "SMBT", 'A'), GLOWING(56, "SMGT", 'A'),
    GLOWING(57, "SMRT", 'A'), STILL(47, "SMIT", 'A'), STILL(48, "ELEC", 'A'), GLOWING(34, "CAND", 'A'),
    GLOWING(35, "CBRA", 'A'), STILL(49, "GOR1", 'A'), STILL(50, "GOR2", 'A'), STILL(51, "GOR3", 'A'),
    STILL(52, "GOR4", 'A'), STILL(53, "GOR5", 'A'), STILL(59, "GOR2", 'A'), STILL(60, "GOR4", 'A'),
    STILL(61, "GOR3", 'A'), STILL(62, "GOR5", 'A'), STILL(63, "GOR1", 'A'), STILL(22, "HEAD", 'L'),
    STILL(15, "PLAY", 'N'), STILL(18, "POSS", 'L'), STILL(21, "SARG", 'N'), STILL(20, "TROO", 'M'),
    STILL(19, "SPOS", 'L'), STILL(10, "PLAY", 'W'), STILL(12, "PLAY", 'W'), STILL(28, "POL2", 'A'),
    STILL(24, "POL5", 'A'), STILL(27, "POL4", 'A'), GLOWING(29, "POL3", 'A'), STILL(25, "POL1", 'A'),
    STILL(26, "POL6", 'A'), STILL(54, "TRE2", 'A'), GLOWING(70, "FCAN", 'A'), STILL(73, "HDB1", 'A'),
    STILL(74, "HDB2", 'A'), STILL(75, "HDB3", 'A'), STILL(76, "HDB4", 'A'), STILL(77, "HDB5", 'A'),
    STILL(78, "HDB6", 'A'), STILL(79, "POB1", 'A'), STILL(80, "POB2", 'A'), STILL(81, "BRS1", 'A'),
};
// clang-format on

typedef struct {
    const char *sprite, *frames;
    int32_t tics_each;
} Animation;

static const struct {
    Animation flight, explosion;
} shots[] = {
    [TYPE_MANCUBUS_SHOT] = {{"MANF", "AB", 4}, {"MISL", "BBBBCCCDD", 2}},
    [TYPE_IMP_SHOT] = {{"BAL1", "AB", 4}, {"BAL1", "CDE", 6}},
    [TYPE_BARON_SHOT] = {{"BAL7", "AB", 4}, {"BAL7", "CDE", 6}},
    [TYPE_CACODEMON_SHOT] = {{"BAL2", "AB", 4}, {"BAL2", "CDE", 6}},
    [TYPE_ARACHNOTRON_SHOT] = {{"APLS", "AB", 5}, {"APBX", "ABCDE", 5}},
    [TYPE_ROCKET] = {{"MISL", "A", 1}, {"MISL", "BBBBCCCDD", 2}},
    [TYPE_PLASMA] = {{"PLSS", "AB", 6}, {"PLSE", "ABCDE", 4}},
    [TYPE_REVENANT_SHOT] = {{"FATB", "AB", 2}, {"FBXP", "AAAABBBCC", 2}},
    [TYPE_NIGHTMARE_IMP_SHOT] = {{"BAL1", "AB", 4}, {"BAL1", "CDE", 6}},
};
static const Animation puff = {"PUFF", "ABCD", 4}, blood = {"BLUD", "CBA", 8}, fog = {"TFOG", "ABABCDEFGHIJ", 6};

static int32_t duration(const Animation *animation) {
    return (int32_t)strlen(animation->frames) * animation->tics_each;
}

static Look glowing(const Animation *animation, uint32_t age, Figure figure, double size) {
    char frame = animation->frames[age % duration(animation) / animation->tics_each];
    return (Look){animation->sprite, frame, .is_bright = true, .figure = figure, .width = size, .height = size};
}

static Figure figure_of(const ThingType *type, const SeenThing *thing) {
    if (thing->status == STATUS_CORPSE || thing->status == STATUS_GIBS || !strncmp(type->name, "dead-", 5))
        return FIGURE_HEAP;
    if (type->see_state)
        return thing->type == TYPE_PLAYER ? FIGURE_PLAYER : FIGURE_MONSTER;
    return type->flags & THING_COLLECTABLE ? FIGURE_ITEM : FIGURE_POST;
}

static void size_figure(Look *look, const SeenThing *thing) {
    bool is_obstacle = look->figure == FIGURE_POST && thing->status == STATUS_SOLID;
    look->height = fmax((double)thing->height / UNIT, is_obstacle ? 48 : 8);
    look->width = 2.0 * thing->radius / UNIT;
    if (look->figure != FIGURE_HEAP)
        look->width = fmin(look->width, look->height);
}

static bool look_in_laboratory(Look *look, const Defs *defs, const SeenThing *thing, int32_t tic) {
    /* The page's view has only the laboratory's own types, and a patch may have added more. */
    static const ThingType added = {.name = "custom"};
    defs = defs ? defs : &laboratory;
    const ThingType *type = thing->type < defs->type_count ? &defs->types[thing->type] : &added;
    if (thing->status == STATUS_EXPLODED || thing->status == STATUS_REMOVED || type->flags & THING_NO_SECTOR ||
        type->editor_number == DEAD_LOST_SOUL)
        return false;
    if (is_shot_type(thing->type)) {
        *look = glowing(&shots[thing->type].flight, tic, FIGURE_FIRE, 2.0 * thing->radius / UNIT);
        return true;
    }
    *look = (Look){.is_shadow = type->editor_number == SPECTRE, .figure = figure_of(type, thing)};
    size_figure(look, thing);
    if (thing->status == STATUS_GIBS) {
        look->sprite = "POL5";
        look->frame = 'A';
        return true;
    }
    for (const Costume *costume = costumes; costume < costumes + COUNT_OF(costumes); costume++) {
        if (costume->editor_number == type->editor_number) {
            look->sprite = costume->sprite;
            look->frame = (char)(thing->status == STATUS_CORPSE ? costume->corpse_frame : costume->frame);
            look->is_bright = costume->is_bright;
            break;
        }
    }
    return true;
}

bool look_of_thing(Look *look, const Snapshot *snapshot, const SeenThing *thing) {
    if (!snapshot->is_whole_game)
        return look_in_laboratory(look, snapshot->defs, thing, snapshot->tic);
    const Pose *pose = &thing->pose;
    *look = (Look){pose->sprite.letters, pose->frame, pose->is_bright, pose->is_shadow, .figure = pose->figure};
    size_figure(look, thing);
    return *look->sprite;
}

bool look_of_effect(Look *look, const Effect *effect, int32_t tic) {
    int32_t age = tic - effect->tic;
    const Animation *animation = effect->kind == EFFECT_PUFF    ? &puff
                                 : effect->kind == EFFECT_BLOOD ? &blood
                                 : effect->kind == EFFECT_FOG   ? &fog
                                 : is_shot_type(effect->type)   ? &shots[effect->type].explosion
                                                                : NULL;
    if (!animation || age < 0 || age >= duration(animation))
        return false;
    if (effect->kind == EFFECT_PUFF) {
        *look = glowing(animation, age, FIGURE_SMOKE, 6 + age / 2.0);
        look->is_bright = age < puff.tics_each;
        look->lift = age;
    } else if (effect->kind == EFFECT_BLOOD) {
        *look = glowing(animation, age, FIGURE_HEAP, 6);
        look->is_bright = false;
        look->lift = age * (4 - age) / 2.0;
    } else {
        *look = glowing(animation, age, effect->kind == EFFECT_FOG ? FIGURE_SMOKE : FIGURE_FIRE, 20 + age);
    }
    return true;
}

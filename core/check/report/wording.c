/* Findings and fixes in a mapper's terms. */
#include "check/report/places.h"
#include "check/search/shots.h"
#include "check/search/triggers.h"
#include "defs/type_names.h"

/* All that goes into one finding's words. */
typedef struct {
    const MapSearch *search;
    const Finding *finding;
    const Sighting *sighting;
    const Incident *incident;
    const Verdict *verdict;
    Buffer *out;
} Story;

void print_thing_type(Buffer *out, const MapSearch *search, int32_t thing) {
    int32_t type = thing_type_numbered(search->defs, search->level->things.items[thing].type);
    const char *name = type == NONE ? "thing" : search->defs->types[type].name;
    print_name_as_words(out, strcmp(name, "shells") ? name : "set-of-shells"); /* its verbs are singular */
    if (type == TYPE_PLAYER)
        buffer_add_text(out, " start");
}

static void print_thing(Buffer *out, const MapSearch *search, int32_t thing) {
    buffer_add_text(out, "the ");
    print_thing_type(out, search, thing);
    buffer_print(out, " (thing %d)", thing);
}

static void print_point(Buffer *out, Fixed x, Fixed y) {
    buffer_print(out, "(%d, %d)", rounded(x), rounded(y));
}

static void capitalize(Buffer *text, size_t at) {
    if (text->data[at] >= 'a' && text->data[at] <= 'z')
        text->data[at] -= 'a' - 'A';
}

/* A latent finding is told in the conditional. */
static void print_verb(const Story *story, const char *plain, const char *third_person) {
    if (story->sighting->plan.latency == LATENT_BY_ORDER || story->sighting->plan.latency == LATENT_BY_ORIGIN)
        buffer_print(story->out, " would %s", plain);
    else
        buffer_print(story->out, " %s", third_person);
}

static void print_victim(const Story *story) {
    print_thing(story->out, story->search, story->sighting->thing);
    buffer_add_text(story->out, " at ");
    print_point(story->out, story->incident->x, story->incident->y);
}

static void print_named_trigger(const Story *story, int32_t index) {
    const Trigger *trigger = &story->search->triggers.items[index];
    if (trigger->kind == TRIGGER_BOSS) {
        buffer_add_text(story->out, "the death of the last ");
        print_name_as_words(story->out, story->search->defs->types[trigger->boss].name);
    } else if (trigger->kind == TRIGGER_CONVEYORS) {
        buffer_add_text(story->out, "a line that a carried thing crosses");
    } else if (trigger->line == NONE) {
        buffer_add_text(story->out, "its timer");
    } else {
        buffer_print(story->out, "line %d", trigger->line);
    }
}

static void print_trigger(const Story *story) {
    if (story->sighting->crossed != NONE)
        buffer_print(story->out, "line %d", story->sighting->crossed);
    else
        print_named_trigger(story, story->sighting->plan.trigger);
}

static void print_opening(const Story *story, const char *conjunction) {
    buffer_print(story->out, "%s ", conjunction);
    print_trigger(story);
    buffer_print(story->out, " moves sector %d, ", story->incident->sector);
    print_victim(story);
}

static void print_crossing(const Story *story, int32_t line) {
    if (line != NONE)
        buffer_print(story->out, " (it overlaps line %d)", line);
}

static void print_place_under(const Story *story, const char *plane, int32_t sector, int32_t line) {
    buffer_print(story->out, "the %s of sector %d", plane, sector);
    print_crossing(story, line);
}

static void tell_squeeze(const Story *story) {
    const Clearance *clearance = &story->verdict->clearance;
    buffer_print(story->out, " It is %d tall, and does not fit ", rounded(story->incident->height));
    if (clearance->ceiling_sector == clearance->floor_sector) {
        buffer_print(story->out, "in sector %d", clearance->floor_sector);
        print_crossing(story, clearance->floor_line);
        buffer_print(story->out, ", which is %d high.", rounded(sub(clearance->ceiling, clearance->floor)));
        return;
    }
    buffer_add_text(story->out, "between ");
    print_place_under(story, "floor", clearance->floor_sector, clearance->floor_line);
    buffer_print(story->out, ", at %d, and ", rounded(clearance->floor));
    print_place_under(story, "ceiling", clearance->ceiling_sector, clearance->ceiling_line);
    buffer_print(story->out, ", at %d.", rounded(clearance->ceiling));
}

static void tell_blocked(const Story *story, Buffer *title) {
    const Outcome *outcome = &story->sighting->outcome;
    const Incident *incident = story->incident;
    const char *plane = incident->flags & INCIDENT_CEILING ? "ceiling" : "floor";
    bool gives_up = incident->flags & INCIDENT_LAST_STEP;
    buffer_print(title, " %s sector %d",
                 outcome->is_jam ? "jams"
                 : gives_up      ? "cuts short"
                                 : "holds up",
                 incident->sector);
    print_trigger(story);
    buffer_print(story->out, " should %s the %s of sector %d to %d, but ",
                 outcome->goal > incident->from ? "raise" : "lower", plane, incident->sector, rounded(outcome->goal));
    print_victim(story);
    print_verb(story, "stop", "stops");
    buffer_print(story->out, " it at %d%s.", rounded(incident->from),
                 outcome->is_jam || gives_up ? "" : " for a while");
    tell_squeeze(story);
    if (incident->flags & INCIDENT_REMOTE)
        buffer_add_text(story->out,
                        " In vanilla a stuck thing can stop any floor or ceiling near it, touching or not.");
    if (story->verdict->can_leave)
        buffer_print(story->out, " Once awake it could simply walk away, %s.",
                     gives_up ? "but a mover stopped on its last step does not try again" : "which frees the mover");
}

static void tell_harm(const Story *story) {
    const Verdict *verdict = story->verdict;
    if (verdict->harm == HARM_OUT_OF_REACH)
        buffer_add_text(story->out, " It ends out of the player's reach.");
    if (verdict->harm == HARM_STRANDED)
        buffer_print(story->out, " It ends stuck%s, unable to take a step.",
                     has_room(&verdict->clearance, verdict->thing.height) ? "" : " in the ceiling");
    if (verdict->needs_a_jump)
        buffer_add_text(story->out, " Reaching it there takes a running jump.");
    if (story->finding->is_relied_on)
        buffer_print(story->out, " The map relies on this: only then can the item be reached%s.",
                     story->finding->cases[ENGINE_BOOM].skills ? "" : ", so it can be had in vanilla only");
}

static void tell_snap(const Story *story, Buffer *title) {
    const Clearance *clearance = &story->verdict->clearance;
    int32_t size = rounded(story->sighting->outcome.size);
    bool rises = story->incident->to > story->incident->from, hangs = story->verdict->thing.flags & THING_HANGS;
    buffer_print(title, " jumps %d %s", size, rises ? "up" : "down");
    print_opening(story, "when");
    print_verb(story, "jump", "jumps");
    buffer_print(story->out, " %d %s to ", size, rises ? "up" : "down");
    if (rises && story->incident->line != NONE && story->incident->to != clearance->floor)
        buffer_print(story->out, "the ledge across line %d", story->incident->line);
    else if (rises)
        print_place_under(story, "floor", clearance->floor_sector, clearance->floor_line);
    else if (hangs)
        print_place_under(story, "ceiling", clearance->ceiling_sector, clearance->ceiling_line);
    else
        print_place_under(story, "floor", clearance->sector, NONE);
    buffer_add_char(story->out, '.');
    tell_harm(story);
}

static void tell_left_hanging(const Story *story, Buffer *title) {
    const Clearance *clearance = &story->verdict->clearance;
    bool is_buried = story->incident->from < story->incident->to;
    const char *where = is_buried ? "under the floor" : "in the air";
    int32_t size = rounded(story->sighting->outcome.size);
    buffer_print(title, " is left %d %s", size, where);
    print_opening(story, "when");
    print_verb(story, "be", "is");
    buffer_print(story->out, " left %d %s: ", size, where);
    if (story->incident->flags & INCIDENT_NO_BLOCKMAP) {
        buffer_add_text(story->out, "things of its type never follow a floor.");
    } else if (clearance->floor == story->incident->from) {
        buffer_add_text(story->out, "it catches on ");
        print_place_under(story, "floor", clearance->floor_sector, clearance->floor_line);
        buffer_add_char(story->out, '.');
    } else {
        buffer_add_text(story->out, "the moving sector does not find it in the blockmap.");
    }
    tell_harm(story);
}

static void tell_flicker(const Story *story, Buffer *title) {
    bool is_corpse = story->verdict->thing.flags & THING_CORPSE;
    buffer_add_text(title, is_corpse ? "'s corpse flickers" : " flickers");
    print_opening(story, "while");
    buffer_print(story->out, "%s blinks %d down and up again whenever a player or monster steps into its box and out.",
                 is_corpse ? ", once dead," : "", rounded(story->sighting->outcome.size));
}

static void tell_stuck(const Story *story, Buffer *title) {
    const Verdict *verdict = story->verdict;
    bool was_carried = story->sighting->plan.first != NONE;
    buffer_add_text(title, was_carried ? " is carried to where it is stuck" : " is stuck from the start");
    print_victim(story);
    buffer_add_text(story->out, " cannot take a step in any direction.");
    if (verdict->holding_thing != NONE && verdict->holding_thing < story->search->level->things.count) {
        buffer_add_text(story->out, " It overlaps ");
        print_thing(story->out, story->search, verdict->holding_thing);
        buffer_add_char(story->out, '.');
        int32_t others = story->sighting->outcome.others_alike;
        if (others)
            buffer_print(story->out, " At least %d more nearby %s stuck in the same way.", others,
                         others > 1 ? "are" : "is");
    } else if (verdict->clearance.is_obstructed) {
        buffer_print(story->out, " It overlaps line %d, which blocks it.", verdict->holding_line);
    } else if (!has_room(&verdict->clearance, verdict->thing.height)) {
        tell_squeeze(story);
    } else if (verdict->holding_line != NONE) {
        buffer_print(story->out, " It stands across line %d, where the floors differ by %d.", verdict->holding_line,
                     rounded(sub(verdict->clearance.floor, verdict->clearance.dropoff)));
    }
}

static void tell_stuck_on_ledge(const Story *story, Buffer *title) {
    const Outcome *outcome = &story->sighting->outcome;
    const Incident *incident = story->incident;
    const Line *edge = &story->search->level->lines.items[incident->line];
    buffer_add_text(title, " can get stuck on a ledge");
    print_thing(story->out, story->search, story->sighting->thing);
    buffer_print(story->out, " can walk across line %d onto sector %d, which is too narrow to hold it. When ",
                 incident->line, edge->front == incident->sector ? edge->back : edge->front);
    print_trigger(story);
    buffer_print(story->out, " lowers sector %d, it is left %d above that floor at ", incident->sector,
                 rounded(outcome->size));
    print_point(story->out, incident->x, incident->y);
    bool comes_back = sub(incident->from, outcome->goal) <= MAX_STEP;
    buffer_print(story->out, ", unable to take a step%s.",
                 comes_back && !outcome->is_jam ? " until the floor is back" : "");
    if (outcome->is_jam) {
        buffer_print(title, " and block sector %d", incident->other);
        buffer_print(story->out, " It then blocks sector %d.", incident->other);
    }
}

static void tell_conveyors(const Story *story) {
    const Sighting *sighting = story->sighting;
    buffer_add_text(story->out, " This happens once the conveyors have run");
    if (sighting->crossed != NONE)
        buffer_print(story->out, ": they carry a voodoo doll or a monster over line %d", sighting->crossed);
    if (sighting->crossed != NONE && sighting->plan.first != NONE) {
        buffer_add_text(story->out, ", after ");
        print_named_trigger(story, sighting->plan.trigger);
        buffer_add_text(story->out, " has cleared the way");
    }
    buffer_add_char(story->out, '.');
}

static void tell_boss_first(const Story *story) {
    buffer_add_text(story->out, " This comes after ");
    print_named_trigger(story, story->sighting->plan.first);
    buffer_add_char(story->out, '.');
}

static void tell_conditions(const Story *story) {
    const Plan *plan = &story->sighting->plan;
    const MapSearch *search = story->search;
    int32_t first = plan->first == NONE ? NONE : search->triggers.items[plan->first].line;
    if (story->verdict->shield != NONE) {
        buffer_add_text(story->out, " It is spared until ");
        print_thing(story->out, search, story->verdict->shield);
        buffer_add_text(story->out, ", which overlaps it, is dead or gone.");
    }
    if (runs_conveyors(search, plan))
        tell_conveyors(story);
    else if (is_trigger_of_kind(search, plan->first, TRIGGER_LINE_TELEPORT))
        buffer_print(story->out, " It gets there through line %d, which teleports it to another line.", first);
    else if (plan->exit != NONE)
        buffer_print(story->out, " It gets there by teleporting through line %d to the exit, thing %d.", first,
                     plan->exit);
    else if (first != NONE)
        buffer_print(story->out, " This takes line %d to have been set off first.", first);
    else if (is_trigger_of_kind(search, plan->first, TRIGGER_BOSS))
        tell_boss_first(story);
    else if (plan->first != NONE)
        buffer_add_text(story->out, " This takes the timed doors to have moved first.");
    if (plan->trigger != NONE && plan->mode.engine == ENGINE_VANILLA && acts_on_untagged(search, plan->trigger))
        buffer_add_text(story->out, " The line has tag 0, so in vanilla it acts on every untagged sector.");
    if (plan->stretched != NONE)
        buffer_add_text(story->out,
                        " Only the blockmap's origin spares it now, and that moves when the map grows to the "
                        "west or south.");
    else if (plan->exposure.first.count)
        buffer_add_text(story->out,
                        " Only the blockmap's order spares it now: a blocking line happens to be tested first.");
    if (story->finding->latency == LATENT_IN_MULTIPLAYER)
        buffer_add_text(story->out, " Multiplayer only.");
}

static void tell_bullet(const Story *story, Buffer *title) {
    const Incident *incident = story->incident;
    bool is_lost = story->finding->kind == FINDING_LOST_WALL;
    buffer_print(title, is_lost ? "Bullets pass through line %d" : "Line %d stops bullets in mid-air", incident->line);
    buffer_print(story->out, "Line %d is %d long. A bullet fired from ", incident->line,
                 (int32_t)(length_of(&story->search->level->lines.items[incident->line]) + 0.5));
    print_point(story->out, story->sighting->plan.stand.x, story->sighting->plan.stand.y);
    buffer_add_text(story->out, " at ");
    print_heading(story->out, story->sighting->plan.heading);
    buffer_add_text(story->out, is_lost ? " degrees passes straight through it at " : " degrees stops in mid-air at ");
    print_point(story->out, incident->x, incident->y);
    if (is_lost)
        buffer_print(story->out, ", as happens to any wall over %d long.", LONGEST_SAFE_LINE);
    else
        buffer_print(story->out, ", on a ghost of the line that is %d from the real one.", rounded(incident->gap));
}

static void tell_fireball(const Story *story, Buffer *title) {
    int32_t walls = story->finding->lines.count;
    buffer_print(title, "Fireballs can cross %s%d wall%s", walls > 1 ? "at least " : "", walls, walls > 1 ? "s" : "");
    buffer_add_text(story->out, walls > 1 ? "For one, a shot from " : "A shot from ");
    print_thing(story->out, story->search, story->sighting->thing);
    buffer_add_text(story->out, " at ");
    print_point(story->out, story->sighting->plan.stand.x, story->sighting->plan.stand.y);
    buffer_add_text(story->out, ", heading ");
    print_heading(story->out, story->sighting->plan.heading);
    buffer_print(story->out, " degrees, steps over line %d at ", story->incident->line);
    print_point(story->out, story->incident->x, story->incident->y);
    buffer_print(story->out, " and flies on in sector %d.", story->incident->sector);
    if (first_skill(story->sighting->plan.mode.skills) == SKILL_COUNT)
        buffer_add_text(story->out, " Nightmare only.");
}

void describe_finding(Check *check, Finding *finding, const Sighting *sighting, const Verdict *verdict) {
    static void (*const tellers[FINDING_KIND_COUNT])(const Story *, Buffer *) = {
        tell_blocked, tell_snap,     tell_left_hanging, tell_flicker,       tell_bullet,
        tell_bullet,  tell_fireball, tell_stuck,        tell_stuck_on_ledge};
    Story story = {&check->search, finding, sighting, &sighting->outcome.incident, verdict, &finding->message};
    if (is_about_a_thing(finding->kind))
        print_thing_type(&finding->title, &check->search, sighting->thing);
    tellers[finding->kind](&story, &finding->title);
    tell_conditions(&story);
    capitalize(&finding->title, 0);
    capitalize(&finding->message, 0);
    print_key(check, sighting, &finding->key);
    finding->place = (Point){story.incident->x, story.incident->y};
    finding->view = view_of_finding(&check->level, sighting);
}

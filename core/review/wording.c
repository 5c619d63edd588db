#include "review/wording.h"

#include "defs/type_names.h"

#include <string.h>

const char *const bug_kind_names[INCIDENT_KIND_COUNT] = {
    "fireball", "barrier", "lost-wall", "blocked", "remote-crush", "snap", "left-hanging", "flicker",
};

void print_time(Buffer *out, int32_t tics) {
    int32_t seconds = tics / TICS_PER_SECOND;
    int32_t hundredths = (tics % TICS_PER_SECOND * 100 + TICS_PER_SECOND / 2) / TICS_PER_SECOND;
    buffer_print(out, "%d:%d%d.%d%d", seconds / 60, seconds % 60 / 10, seconds % 10, hundredths / 10, hundredths % 10);
}

void print_thing_of_bug(Buffer *out, const Bug *bug) {
    if (bug->type == TYPE_PLAYER && !bug->is_player) {
        buffer_add_text(out, bug->is_corpse ? "player's corpse" : "voodoo doll");
        return;
    }
    buffer_add_text(out, bug->is_corpse ? "dead " : "");
    print_type_as_words(out, bug->type);
}

/* It begins a sentence. */
static void print_subject(Buffer *out, const Bug *bug) {
    Buffer name = {0};
    print_thing_of_bug(&name, bug);
    bool is_plural = !strcmp(buffer_text(&name), "shells") || !strcmp(buffer_text(&name), "gibs");
    const char *article = bug->is_player                         ? "The"
                          : is_plural                            ? "Some"
                          : strchr("aeiou", *buffer_text(&name)) ? "An"
                                                                 : "A";
    buffer_print(out, "%s %s", article, buffer_text(&name));
    buffer_free(&name);
}

static void print_count(Buffer *out, int32_t count, const char *unit) {
    buffer_print(out, "%d %s%s", count, unit, count == 1 ? "" : "s");
}

static void print_length(Buffer *out, Fixed length) {
    print_count(out, greater(to_units(add(magnitude(length), UNIT / 2)), 1), "unit");
}

static void print_fireball(Buffer *out, const Bug *bug) {
    const char *wall = bug->incident.flags & INCIDENT_TWO_SIDED ? "a step or a closed door" : "a wall";
    if (bug->incident.flags & INCIDENT_WRAPPED_ROUND)
        buffer_add_text(out, ", far out in the void, jumped over the whole map when its position overflowed.");
    else if (bug->damage)
        buffer_print(out, " came through %s and hit the player for %d health.", wall, bug->damage);
    else if (bug->incident.flags & INCIDENT_EMERGED)
        buffer_print(out, " went through %s and came out on the other side.", wall);
    else
        buffer_add_text(out, " went through a wall and off into the void.");
}

static void print_block(Buffer *out, const Bug *bug, const char *plane) {
    uint32_t flags = bug->incident.flags;
    buffer_print(out, " held up a %s that %s", plane,
                 flags & INCIDENT_REMOTE    ? "was not touching it"
                 : flags & INCIDENT_OPENING ? "was making more room"
                                            : "was not what had it stuck");
    if (bug->tics >= TICS_PER_SECOND) {
        buffer_add_text(out, ", for ");
        print_count(out, bug->tics / TICS_PER_SECOND, "second");
    }
    buffer_add_text(out, flags & INCIDENT_SHARED      ? ", though something else was in its way too."
                         : flags & INCIDENT_LAST_STEP ? ", so it stopped short."
                                                      : ".");
}

static void print_jump(Buffer *out, const Incident *incident, const char *plane) {
    bool flickers = incident->kind == INCIDENT_FLICKER;
    buffer_add_text(out, flickers ? " flickered " : incident->to > incident->from ? " jumped " : " dropped ");
    print_length(out, sub(incident->to, incident->from));
    buffer_add_text(out, flickers ? " up and down while" : incident->to > incident->from ? " up when" : " when");
    buffer_print(out, " a %s moved%s.", plane, incident->flags & INCIDENT_REMOTE ? " nearby" : "");
}

void print_bug(Buffer *out, const Bug *bug) {
    const Incident *incident = &bug->incident;
    const char *plane = incident->flags & INCIDENT_CEILING ? "door or ceiling" : "lift or floor";
    print_subject(out, bug);
    switch (incident->kind) {
    case INCIDENT_FIREBALL:
        print_fireball(out, bug);
        break;
    case INCIDENT_BARRIER:
        buffer_add_text(out, "'s shot stopped in mid-air, on a wall that is really ");
        print_length(out, incident->gap);
        buffer_add_text(out, " away.");
        break;
    case INCIDENT_LOST_WALL:
        buffer_add_text(out, "'s shot went through a long wall.");
        break;
    case INCIDENT_BLOCKED:
        print_block(out, bug, plane);
        break;
    case INCIDENT_REMOTE_CRUSH:
        buffer_add_text(out, " was hurt by a crusher that was somewhere else.");
        break;
    default:
        print_jump(out, incident, plane);
    }
}

void print_hurt(Buffer *out, const Hurt *hurt, bool has_several_players) {
    if (hurt->cause == TYPE_PLAYER)
        buffer_add_text(out, "A player");
    else if (hurt->cause >= 0)
        print_subject(out, &(Bug){.type = hurt->cause});
    else
        buffer_add_text(out, hurt->cause == BY_CRUSHER ? "A crusher" : "A harmful floor");
    if (hurt->bug != NONE)
        buffer_add_text(out, hurt->cause == BY_CRUSHER ? " that was somewhere else" : " that had come through a wall");
    buffer_print(out, " took %d health", hurt->damage);
    if (has_several_players)
        buffer_print(out, " from player %d", hurt->player + 1);
    buffer_add_text(out, !hurt->kills ? "." : has_several_players ? ", who died." : ", and the player died.");
}

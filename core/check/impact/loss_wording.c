#include "check/impact/loss_wording.h"

#include "check/report/findings.h"

static const ThingType *type_in_map(const MapSearch *search, int32_t thing) {
    return &search->defs->types[thing_type_numbered(search->defs, search->level->things.items[thing].type)];
}

static void print_lost(Buffer *out, const MapSearch *search, const Loss *loss) {
    static const char *const nouns[] = {
        [LOST_ITEMS] = "item", [LOST_KILLS] = "monster", [LOST_SECRETS] = "secret", [LOST_KEY] = "key"};
    if (loss->kind == LOST_EXIT || loss->kind == LOST_SECRET_EXIT) {
        buffer_add_text(out, loss->kind == LOST_EXIT ? "The exit" : "The secret exit");
    } else if (loss->count > 1) {
        buffer_print(out, "%d %ss", loss->count, nouns[loss->kind]);
    } else if (loss->kind == LOST_SECRETS) {
        buffer_add_text(out, "A secret");
    } else {
        buffer_add_text(out, "The ");
        print_thing_type(out, search, loss->first);
    }
}

static bool is_own_loss(const Finding *finding, const Loss *loss) {
    return loss->kind != LOST_SECRETS && loss->count == 1 && loss->first == finding->thing;
}

static void print_headline(Buffer *out, const MapSearch *search, const Finding *finding, const Loss *loss,
                           Remedy remedy, const char *name) {
    const ThingType *type = type_in_map(search, finding->thing);
    if (is_own_loss(finding, loss))
        buffer_print(out, "This %s", name);
    else
        print_lost(out, search, loss);
    buffer_print(out, " %scannot be %s", loss->doubt ? "probably " : "",
                 loss->kind == LOST_KILLS                             ? "killed"
                 : loss->kind == LOST_ITEMS || loss->kind == LOST_KEY ? "picked up"
                                                                      : "reached");
    if (is_own_loss(finding, loss))
        return;
    if (remedy == REMEDY_LEAVING)
        buffer_print(out, " until this %s moves or is killed", name);
    else if (remedy == REMEDY_KILLING && type != &search->defs->types[TYPE_PLAYER])
        buffer_print(out, " until this %s is %s", name, type->see_state ? "killed" : "destroyed");
    else
        buffer_print(out, type->flags & THING_COLLECTABLE ? " without this %s" : " because of this %s", name);
}

static void print_details(Buffer *out, const MapSearch *search, const Finding *finding, const Loss *loss,
                          Remedy remedy) {
    static const char *const doubts[] = {
        [DOUBT_MONSTERS_MOVE] = "monsters may find other ways",
        [DOUBT_UNTRIED] = "some of the map's lines are of unknown types",
        [DOUBT_TRICKS] = "a trick, such as a long jump, may get round it",
        [DOUBT_NO_WAY] = "no ordinary way to the exit was found even without the bug",
    };
    const char *others = loss->count > 1 ? ", among others" : "";
    if (loss->kind == LOST_SECRETS) {
        buffer_print(out, " That costs the player the secret in sector %d%s.", loss->first, others);
    } else if (loss->first != NONE && !is_own_loss(finding, loss)) {
        buffer_add_text(out, " That costs the player the ");
        print_thing_type(out, search, loss->first);
        buffer_print(out, " (thing %d)%s.", loss->first, others);
    }
    if (remedy == REMEDY_OUT_OF_REACH && !is_own_loss(finding, loss)) {
        buffer_add_text(out, " The player cannot get a shot at the ");
        print_thing_type(out, search, finding->thing);
        buffer_add_char(out, '.');
    }
    if (loss->doubt)
        buffer_print(out, " The cost to the player is an estimate, because %s.", doubts[loss->doubt]);
}

void tell_loss(const MapSearch *search, Finding *finding, const Loss *loss, Remedy remedy) {
    Buffer name = {0}, title = {0};
    print_thing_type(&name, search, finding->thing);
    print_headline(&title, search, finding, loss, remedy, name.data);
    buffer_print(&title, ": it%s", finding->title.data + name.size); /* which began with that name */
    buffer_free(&finding->title);
    finding->title = title;
    print_details(&finding->message, search, finding, loss, remedy);
    buffer_free(&name);
}

#include "check/fix/draft.h"

#include "map/finish.h"

static Box room_of(const Check *check, const Fix *fix) {
    const Defs *defs = check->search.defs;
    int32_t type =
        fix->kind == FIX_NUDGE ? thing_type_numbered(defs, check->level.things.items[fix->subject].type) : NONE;
    bool is_solid = type != NONE && defs->types[type].flags & THING_SOLID;
    return is_solid ? box_around(from_units(fix->x), from_units(fix->y), defs->types[type].radius) : EMPTY_BOX;
}

Proposal propose_fix(const Check *check, int32_t leader, const Fix *fix, int32_t cause, bool is_last_resort) {
    Proposal proposal = {*fix, cause, *lead_of(check, leader), room_of(check, fix), .is_last_resort = is_last_resort};
    /* The other blockers have their own entries, so the remark about them would only mislead. */
    proposal.fix.along_count = 0;
    describe_fix(&check->level, &proposal.fix);
    const Finding *findings = check->report.findings.items;
    for (int32_t i = leader; i < check->report.findings.count && findings[i].leader == leader; i++)
        proposal.frees_a_mover |= findings[i].kind == FINDING_BLOCKED && findings[i].latency == NOT_LATENT;
    return proposal;
}

/* In a copy of the list, which other threads are reading. */
static void dismiss(Check *check, const IgnoreList *ignored) {
    if (!ignored || !ignored->count)
        return;
    IgnoreList own = *ignored;
    own.items = duplicate(ignored->items, (size_t)ignored->count, sizeof *own.items);
    report_dismiss(&check->report, &own);
    free(own.items);
}

Draft *draft_of(Check *check, const IgnoreList *ignored) {
    Draft *draft = allocate(1, sizeof *draft);
    *draft = (Draft){{.wad = check->wad, .map = check->map}, .check = check};
    dismiss(check, ignored);
    return draft;
}

/* The same finding in another check, or NULL. */
static const Finding *find_again(const Check *check, const Sighting *sighting) {
    for (int32_t i = 0; i < check->report.findings.count; i++)
        if (!compare_sightings(lead_of(check, i), sighting))
            return &check->report.findings.items[i];
    return NULL;
}

static bool is_own(const Sighting *sighting, const Proposal *proposals, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (share_a_cause(sighting, &proposals[i].sighting))
            return true;
    return false;
}

static bool was_changed(const MapEdit *edit, const Sighting *sighting) {
    bool is_thing = is_about_a_thing(sighting->outcome.kind);
    MapLump lump = is_thing ? LUMP_THINGS : LUMP_LINEDEFS;
    size_t size = is_thing ? THING_SIZE : LINEDEF_SIZE, at = (size_t)sighting->subject * size;
    Bytes before = wad_map_lump(edit->wad, edit->map, lump)->bytes;
    return at + size > before.size || memcmp(before.data + at, map_edit_bytes(edit, lump).data + at, size) != 0;
}

/* A mover that was jammed now goes further, and a bullet that a ghost stopped flies on. Such a finding was always in
 * the map. A freed monster can walk where any monster could. And a note is a fair price for the only fix that there is.
 */
static bool is_excused(const Draft *next, int32_t finding, const Proposal *proposal) {
    const Sighting *sighting = lead_of(next->check, finding);
    bool uncovers =
        is_about_a_thing(sighting->outcome.kind) ? proposal->frees_a_mover : proposal->fix.kind == FIX_SPLIT;
    bool walks_free = proposal->frees_a_mover && sighting->outcome.kind == FINDING_STUCK_ON_LEDGE;
    return (uncovers && !was_changed(&next->edit, sighting)) ||
           ((walks_free || proposal->is_last_resort) &&
            next->check->report.findings.items[finding].severity == SEVERITY_NOTE);
}

static void object(Buffer *objection, const char *clause, const Finding *finding) {
    buffer_print(objection, "%s: %s (%s)", clause, buffer_text(&finding->title), buffer_text(&finding->key));
}

static void find_new(const Draft *draft, const Draft *next, const Proposal *proposals, int32_t count,
                     Buffer *objection) {
    const MapReport *report = &next->check->report;
    for (int32_t i = 0; i < report->findings.count && !objection->size; i++) {
        const Finding *finding = &report->findings.items[i];
        /* The one note about fireballs is a sample, which any moved monster changes. */
        if (finding->latency != NOT_LATENT || finding->kind == FINDING_FIREBALL)
            continue;
        const Finding *old = find_again(draft->check, lead_of(next->check, i));
        if ((!old || old->severity < finding->severity) && !(count == 1 && is_excused(next, i, proposals)))
            object(objection, "with the other changes it made something new", finding);
    }
}

static void find_undone(const Draft *draft, const Draft *next, const Proposal *proposals, int32_t count,
                        Buffer *objection) {
    const MapReport *report = &draft->check->report;
    for (int32_t i = 0; i < report->findings.count && !objection->size; i++) {
        const Finding *finding = &report->findings.items[i];
        const Sighting *sighting = lead_of(draft->check, i);
        bool is_intended = finding->is_relied_on || (finding->is_dismissed && finding->severity != SEVERITY_NOTE);
        if (is_intended && !is_own(sighting, proposals, count) && !find_again(next->check, sighting))
            object(objection,
                   finding->is_relied_on ? "it undid what the map relies on" : "it undid a dismissed finding", finding);
    }
}

Draft *draft_with(const Draft *draft, const Proposal *proposals, int32_t count, const IgnoreList *ignored,
                  Buffer *objection) {
    Draft *next = allocate(1, sizeof *next);
    next->edit = map_edit_copy(&draft->edit);
    Error error = {0};
    for (int32_t i = 0; i < count && !objection->size; i++)
        if (!fix_apply(&next->edit, &proposals[i].fix, &error))
            buffer_add_text(objection, error.message);
    if (!objection->size) {
        CheckOptions options = draft->check->options;
        options.on_progress = NULL;
        next->view = map_edit_view(&next->edit);
        next->check = check_map(&next->view, next->edit.map, &options);
        next->owns_check = true;
        dismiss(next->check, ignored);
        if (next->check->report.is_skipped)
            buffer_print(objection, "the map then could not be checked: %s", next->check->report.why_skipped.message);
        find_new(draft, next, proposals, count, objection);
        find_undone(draft, next, proposals, count, objection);
    }
    if (!objection->size)
        return next;
    draft_free(next);
    return NULL;
}

void draft_free(Draft *draft) {
    if (draft->owns_check)
        check_free(draft->check);
    wad_free(&draft->view);
    map_edit_free(&draft->edit);
    free(draft);
}

#include "checking.h"

#include "analysis/incidents.h"
#include "check/report/findings.h"
#include "map/finish.h"
#include "map/wad_writer.h"
#include "scene/scene.h"
#include "script/runner.h"

#include <stdio.h>
#include <string.h>

static struct {
    Buffer file;
    Wad wad;
    Check *check;
} latest;

int release_check(void **state) {
    (void)state;
    if (latest.check)
        check_free(latest.check);
    latest.check = NULL;
    wad_free(&latest.wad);
    buffer_free(&latest.file);
    return 0;
}

static void read_scene(const CheckInput *input, Buffer *text) {
    if (!input->file) {
        buffer_print(text, "scene 1\n%s", input->text);
        return;
    }
    char path[128];
    snprintf(path, sizeof path, "tests/checker/scenes/%s.scene", input->file);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    for (int letter; (letter = fgetc(file)) != EOF;)
        buffer_add_char(text, (char)letter);
    fclose(file);
}

static bool is_shown(const Finding *finding, const Case *example, const World *world, const IncidentList *found) {
    static const IncidentKind kinds[FINDING_KIND_COUNT] = {INCIDENT_BLOCKED, INCIDENT_SNAP,    INCIDENT_KIND_COUNT,
                                                           INCIDENT_FLICKER, INCIDENT_BARRIER, INCIDENT_LOST_WALL,
                                                           INCIDENT_FIREBALL};
    if (finding->kind == FINDING_LEFT_HANGING)
        return thing_of(world, finding->thing)->z != sector_of(world, example->sector)->floor;
    for (const Incident *each = found->items; found->count && each < found->items + found->count; each++) {
        bool is_same = example->sector == NONE ? each->line == example->line
                                               : each->thing == finding->thing && each->sector == example->sector;
        if (each->kind == kinds[finding->kind] && is_same)
            return true;
    }
    return false;
}

static void assert_replays(const Level *level, const Defs *defs, const Finding *finding, Engine engine) {
    const Case *example = &finding->cases[engine];
    Script script = {0};
    Error error = {0};
    assert_true(script_parse(&script, buffer_bytes(&example->script), level, defs, &error));
    World *start = world_create(
        level, NULL, (Settings){.rules = engine_rules[engine], .skill = first_skill(example->skills), .defs = defs});
    Runner runner;
    Detector detector;
    runner_open(&runner, &script, start);
    detector_open(&detector, ALL_INCIDENTS);
    runner.world->listener = detector_listener(&detector);
    int32_t failed_steps = 0;
    for (Step step; runner_step(&runner, &step);) {
        assert_true(step.command->kind != COMMAND_SPAWN && step.command->kind != COMMAND_SECTOR);
        if (step.command->kind == COMMAND_STEP && step.command->arguments[0] == finding->thing)
            failed_steps = step.succeeded || step.skipped ? 0 : failed_steps + 1;
    }
    if (finding->kind >= FINDING_STUCK ? failed_steps != DIRECTIONS
                                       : !is_shown(finding, example, runner.world, &detector.found))
        fail_msg("%s does not replay in %s:\n%s", finding->key.data, engine_names[engine], example->script.data);
    detector_close(&detector);
    runner_close(&runner);
    world_free(start);
    script_free(&script);
}

/* The directory comes last, and each of its entries ends with the name. */
static void rename_lump(Buffer *file, const char *from, const char *to) {
    enum { ENTRY = 16, NAME = 8 };
    char *name = file->data + file->size - NAME;
    while (strncmp(name, from, NAME) != 0)
        name -= ENTRY;
    memcpy(name, lump_name(to).text, NAME);
}

Check *run_check(CheckInput input) {
    release_check(NULL);
    Buffer text = {0};
    Scene scene;
    Level level;
    Error error = {0};
    read_scene(&input, &text);
    if (!scene_parse(&scene, buffer_bytes(&text), input.values, &error) || !scene_compile(&scene, NULL, &error))
        fail_msg("line %d: %s", error.line, error.message);
    level_copy(&level, scene.level);
    if (input.edit)
        input.edit(&level);
    assert_true(wad_write(&latest.file, &level, scene.blockmap, &error));
    if (input.rename[0])
        rename_lump(&latest.file, input.rename[0], input.rename[1]);
    assert_true(wad_open(&latest.wad, buffer_bytes(&latest.file), &error));
    assert_int_equal(latest.wad.maps.count, 1);
    if (input.lump)
        LIST_PUSH(latest.wad.lumps, (Lump){lump_name(input.lump), text_bytes(input.content), false, false});
    latest.check = check_map(&latest.wad, latest.wad.maps.items, &input.options);
    const MapReport *report = check_report(latest.check);
    for (int32_t i = 0; i < report->findings.count; i++) {
        const Finding *finding = &report->findings.items[i];
        const Defs *defs = finding->is_modelled ? &latest.check->definitions.patched.defs : &laboratory;
        for (Engine engine = 0; engine < ENGINE_COUNT && !finding->latency; engine++)
            if (finding->cases[engine].skills)
                assert_replays(&level, defs, finding, engine);
    }
    level_free(&level);
    scene_free(&scene);
    buffer_free(&text);
    return latest.check;
}

static void print_finding(Buffer *out, const Finding *finding) {
    static const char *const latencies[LATENCY_COUNT] = {"", " latent:order", " latent:origin", " latent:multiplayer"};
    const Case *first = &finding->cases[first_engine(finding)];
    buffer_print(out, "%s%s %s %d ", out->size ? "; " : "", severity_names[finding->severity],
                 finding_names[finding->kind], finding->thing == NONE ? first->line : finding->thing);
    for (Engine engine = first_engine(finding); engine < ENGINE_COUNT; engine++)
        if (finding->cases[engine].skills)
            buffer_print(out, "%s%s", engine == first_engine(finding) ? "" : "+", engine_names[engine]);
    for (int32_t skill = 1; skill <= SKILL_COUNT && first->skills != ALL_SKILLS; skill++)
        if (first->skills >> skill & 1)
            buffer_print(out, "%s%d", skill == first_skill(first->skills) ? " " : "", skill);
    buffer_add_text(out, latencies[finding->latency]);
}

void assert_findings(const MapReport *report, const char *expected) {
    Buffer text = {0};
    for (int32_t i = 0; i < report->findings.count; i++)
        if (report->findings.items[i].kind != FINDING_FLICKER)
            print_finding(&text, &report->findings.items[i]);
    assert_false(report->is_skipped);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

const Finding *finding_of(const MapReport *report, FindingKind kind) {
    for (int32_t i = 0; i < report->findings.count; i++)
        if (report->findings.items[i].kind == kind)
            return &report->findings.items[i];
    fail_msg("there is no %s", finding_names[kind]);
    abort();
}

void assert_script(const Finding *finding, const char *expected) {
    assert_string_equal(buffer_text(&finding->cases[first_engine(finding)].script), expected);
}

void assert_fixes(const Finding *finding, const char *expected) {
    Buffer text = {0};
    for (int32_t i = 0; i < finding->fixes.count; i++)
        buffer_print(&text, "%s%s", i ? " " : "", finding->fixes.items[i].message);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

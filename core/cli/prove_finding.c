#include "cli/prove_finding.h"

#include "base/printable.h"
#include "cli/checking.h"
#include "cli/file_set.h"
#include "cli/paths.h"
#include "proof/finding/finding_notes.h"
#include "wad/archive.h"

#include <stdio.h>
#include <unistd.h>

enum { MOST_KEYS_LISTED = 8 };

typedef struct {
    const char *key;
    SetOptions set;
    Checking checking;
} Request;

bool asks_for_a_finding(int count, char **words) {
    for (int i = 0; i < count; i++) {
        const char *word = words[i], *before = i ? words[i - 1] : "";
        bool is_a_value = *before == '-' && !strchr(before, '=') && strcmp(before, "--force") != 0;
        bool is_a_wad = has_ending(word, ".wad") || has_ending(word, ".zip") || has_ending(word, ".pk3");
        if ((!strncmp(word, "--key", strlen("--key"))) || (is_a_wad && *word != '-' && !is_a_value))
            return true;
    }
    return false;
}

static void report(const FindingProof *proof, const char *name) {
    Buffer wrote = {0}, rest = {0};
    buffer_print(&wrote, "Wrote %s.wad, %s.lmp and %s.txt.", name, name, name);
    make_printable(wrote.data, wrote.size);
    print_finding_sight(&rest, proof);
    buffer_print(&rest, "%s\nTo watch it%s:\n  ",
                 proof->best.setup.options.no_monsters ? " The demo has no monsters." : "",
                 proof->port.is_unpacked ? ", unpack the archive here and run" : "");
    print_finding_command(&rest, proof, IN_DSDA_DOOM, name, true);
    printf("%s\n%s\n", buffer_text(&wrote), buffer_text(&rest));
    buffer_free(&wrote);
    buffer_free(&rest);
}

static int save_proof(const FindingProof *proof, const Request *request) {
    const MapSource *source = &proof->source;
    InputPaths inputs = {{source->file.name, source->iwad.name}};
    for (int32_t i = 0; i < lesser(source->patch_count, COUNT_OF(inputs.paths) - 2); i++)
        inputs.paths[2 + i] = source->patches[i].name;
    Buffer usual_name = {0};
    print_finding_name(&usual_name, proof);
    SetOptions options = request->set;
    options.usual_name = buffer_text(&usual_name);
    Buffer name = path_in_set(&options, "");
    SetFile files[] = {{".wad", "wad", {0}}, {".lmp", "demo", {0}}, {".txt", "text", {0}}};
    buffer_append(&files[0].content, proof->best.wad.data, proof->best.wad.size);
    buffer_append(&files[1].content, proof->best.demo.data, proof->best.demo.size);
    print_finding_notes(&files[2].content, proof, base_name(buffer_text(&name)));
    bool is_saved = save_set(files, COUNT_OF(files), "Checksums of this proof:", &options, &inputs);
    if (is_saved)
        report(proof, buffer_text(&name));
    buffer_free(&name);
    buffer_free(&usual_name);
    return is_saved ? EXIT_CLEAN : EXIT_BAD_INPUT;
}

static int search_and_save(Check *check, const MapSource *source, const Request *request) {
    FindingProof *proof = allocate(1, sizeof *proof);
    Error error = {0};
    bool shows_progress = isatty(STDERR_FILENO);
    bool is_open = finding_proof_open(proof, check, check_find(check, request->key), source, &error);
    while (is_open && finding_proof_step(proof))
        if (shows_progress)
            fprintf(stderr, "\rlooking for a demo: %d%%", finding_proof_progress(proof));
    if (shows_progress)
        fprintf(stderr, "\r%*s\r", (int)strlen("looking for a demo: 100%"), "");
    int status = EXIT_FINDINGS;
    if (is_open && finding_proof_confirm(proof, &error))
        status = save_proof(proof, request);
    else
        complain_that("this finding has no demo: %s", error.message);
    finding_proof_close(proof);
    free(proof);
    return status;
}

static int prove_in_game(Check *check, MapSource source, const Request *request) {
    const Checking *checking = &request->checking;
    bool is_episodic = map_is_episodic(source.map->name);
    bool needs_iwad = !source.wad->is_whole_game || file_is_archive(source.file.bytes);
    const char *path = !needs_iwad ? NULL : checking->iwad ? checking->iwad : find_freedoom(is_episodic);
    if (needs_iwad && !path)
        return complain_that("Freedoom is not installed: name %s with --iwad",
                             is_episodic ? "Doom or Freedoom 1" : "Doom II or Freedoom 2");
    Buffer file = {0};
    Error error = {0};
    bool is_read = !path || read_file(path, &file, &error);
    source.iwad = (NamedFile){path, buffer_bytes(&file)};
    NamedFile *patches = allocate((size_t)checking->options.patch_count + 1, sizeof *patches);
    for (; source.patch_count < checking->options.patch_count; source.patch_count++)
        patches[source.patch_count] =
            (NamedFile){checking->dehacked.items[source.patch_count], checking->options.patches[source.patch_count]};
    source.patches = patches;
    int status = !is_read                       ? complain(path, &error)
                 : !check_game(&source, &error) ? complain(NULL, &error)
                                                : search_and_save(check, &source, request);
    free(patches);
    buffer_free(&file);
    return status;
}

static size_t count_in_common(const char *a, const char *b) {
    size_t count = 0;
    while (a[count] && lower_letter(a[count]) == lower_letter(b[count]))
        count++;
    return count;
}

/* Lists the keys that begin most like it. */
static int complain_of_key(const MapReport *report, const char *key) {
    const char *map = report->name.text;
    if (report->is_skipped)
        return complain_that("%s cannot be examined: %s", map, report->why_skipped.message);
    complain_that("%s has no finding with the key %s; give the options that it was checked with", map, key);
    size_t most = 0;
    for (int32_t i = 0; i < report->findings.count; i++) {
        size_t common = count_in_common(buffer_text(&report->findings.items[i].key), key);
        most = common > most ? common : most;
    }
    for (int32_t i = 0, listed = 0; i < report->findings.count && listed < MOST_KEYS_LISTED; i++) {
        const char *other = buffer_text(&report->findings.items[i].key);
        if (count_in_common(other, key) == most)
            fprintf(stderr, "%s  %s\n", listed++ ? "" : "The nearest keys are:\n", other);
    }
    return EXIT_BAD_INPUT;
}

/* An archive may have several maps of one name. The last that has the finding is taken. */
static int prove_in_file(MapSource source, const Request *request) {
    const Wad *wad = source.wad;
    LumpName name = lump_name_sized(request->key, strcspn(request->key, "/"));
    Error error = {0};
    const WadMap *last = wad_find_map(wad, name.text, &error);
    if (!last)
        return complain(source.file.name, &error);
    if (!checking_wants(&request->checking, last))
        return complain_that("the key is for %s, and --map names another map", last->name.text);
    Check *of_last = checking_check_map(&request->checking, wad, last), *check = of_last;
    for (source.map = last; check_find(check, request->key) == NONE && source.map-- > wad->maps.items;) {
        if (!lump_names_equal(source.map->name, name))
            continue;
        if (check != of_last)
            check_free(check);
        check = checking_check_map(&request->checking, wad, source.map);
    }
    int status = check_find(check, request->key) == NONE ? complain_of_key(check_report(of_last), request->key)
                                                         : prove_in_game(check, source, request);
    if (check != of_last)
        check_free(check);
    check_free(of_last);
    return status;
}

static int prove_in(const char *path, const Request *request) {
    Buffer file = {0};
    Wad wad = {0};
    Error error = {0};
    int status = read_file(path, &file, &error) && archive_open(&wad, buffer_bytes(&file), &error)
                     ? prove_in_file((MapSource){{path, buffer_bytes(&file)}, .wad = &wad}, request)
                     : complain(path, &error);
    Buffer remark = remark_on_patch_beside(&request->checking, path);
    if (remark.size)
        complain_that("%s", remark.data);
    buffer_free(&remark);
    wad_free(&wad);
    buffer_free(&file);
    return status;
}

int prove_finding(int count, char **words) {
    Request request = {0};
    TextList keys = {0};
    const Option own[] = {{.name = "--key", .values = &keys},
                          {.name = "--output", .letter = "-o", .value = &request.set.output},
                          {.name = "--force", .flag = &request.set.force},
                          {.name = "--nightmare", .flag = &request.checking.options.nightmare}};
    count = checking_read_options(count, words, &request.checking, own, COUNT_OF(own));
    request.key = keys.count == 1 ? keys.items[0] : NULL;
    int status =
        count < 0    ? EXIT_BAD_INPUT
        : count != 1 ? complain_that("prove takes one WAD, ZIP or PK3 with --key; see --help")
        : !request.key
            ? complain_that("name one finding of %s with --key: `buglab check` prints the key of each", words[0])
        : !strchr(request.key, '/')
            ? complain_that("%s is not a key: one looks like MAP01/snap/2012@-752,3024, and `buglab check` "
                            "prints that of each finding",
                            request.key)
            : prove_in(words[0], &request);
    checking_close(&request.checking);
    free(keys.items);
    return status;
}

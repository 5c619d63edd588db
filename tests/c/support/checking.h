/* Runs the map checker on scenes, by way of a real WAD. */
#ifndef SUPPORT_CHECKING_H
#define SUPPORT_CHECKING_H

#include "check/check.h"
#include "loading.h"

/* Zeroed but for the scene, it checks the scene as it is. */
typedef struct {
    const char *file;   /* in tests/checker/scenes, without its extension */
    const char *text;   /* or else this, without its `scene 1` */
    const char *values; /* replace its `let`s */
    void (*edit)(Level *level);
    const char *lump, *content; /* one more for the WAD */
    const char *rename[2];      /* a lump, and the name that the file gives it */
    CheckOptions options;
} CheckInput;

/* The check lasts until the next. Fails the test unless the script of every finding that is not latent reproduces it
 * on a fresh world, in each of its engines. Unless it is modelled, that world has no patch. */
Check *run_check(CheckInput input);
#define CHECKED(...) check_report(run_check((CheckInput){__VA_ARGS__}))
/* For cmocka's group teardown. */
int release_check(void **state);

/* The findings, flicker aside, each as "warning snap 3 vanilla+boom 123 latent:origin": severity, kind, thing (or
 * else line), engines, skills unless it is all five, and latency if any. They are joined by "; ". */
void assert_findings(const MapReport *report, const char *expected);
const Finding *finding_of(const MapReport *report, FindingKind kind);
void assert_script(const Finding *finding, const char *expected);
/* The messages, joined by spaces. */
void assert_fixes(const Finding *finding, const char *expected);

#endif

/* buglab prove FILE --key KEY: a demo in which a finding's fault happens on the user's own map. */
#ifndef CLI_PROVE_FINDING_H
#define CLI_PROVE_FINDING_H

#include <stdbool.h>

/* Whether the command's words have --key, or name a WAD or an archive where a scene would be. */
bool asks_for_a_finding(int count, char **words);
/* Returns the exit status. */
int prove_finding(int count, char **words);

#endif

/* The first byte picks a node format and one of its lumps; the rest is damage to that lump. */
#include "support/exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const formats[8] = {NULL, NULL, "xNd4", "XNOD", "XNOD", "XGLN", "XGL2", "XGL3"};
    if (!size)
        return 0;
    const char *format = formats[data[0] % 8];
    int choice = data[0] / 8 % 3;
    Bytes damage = {data + 1, size - 1};

    LooseLumps lumps = sample_lumps();
    Buffer *lump = format ? convert_nodes(&lumps, format) : NULL;
    bool is_one_lump = format && format[0] == 'X';
    if (is_one_lump && choice == 1)
        compress_nodes(lump);
    poke(is_one_lump ? lump : lumps_content(&lumps, map_lump_names[LUMP_SEGS + choice]), damage);
    if (is_one_lump && choice == 2)
        compress_nodes(lump);
    exercise_lumps(&lumps);
    return 0;
}

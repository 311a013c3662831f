/* Usage: conformance DATA_FOLDER TARGET_NAME */
#include "suite.h"

#include <tnx/tnx_fixed.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MaxWords = 32, MaxLine = 1024 };

struct Tally {
    const char* target;
    int checked;
    int failed;
};

static void record(struct Tally* tally, const char* name, int passed) {
    ++tally->checked;
    if (!passed) {
        ++tally->failed;
        printf("MISMATCH: %s on %s with the %s backend\n", name, tally->target, tnx_backend());
    }
}

/* Reads numbers up to the next mark, and steps past that. */
static size_t read_words(char** text, int64_t* words) {
    size_t count = 0;
    for (char* start = NULL; start != *text && count < MaxWords; count += start != *text) {
        start = *text;
        words[count] = strtoll(start, text, 10);
    }
    *text += strspn(*text, " =!");
    return count;
}

static void check_vector(struct Tally* tally, const char* name, char* rest) {
    int64_t in[MaxWords];
    int64_t expected[MaxWords];
    int64_t out[MaxWords];
    read_words(&rest, in);
    const size_t count = read_words(&rest, expected);
    tnx_saturations_reset();
    const int64_t* const end = run_vector(name, in, out);
    record(tally, name,
           end == out + count && memcmp(out, expected, count * sizeof *out) == 0 &&
               tnx_saturations() == strtoull(rest, NULL, 10));
}

static void check_pinned(struct Tally* tally, const char* name, char* rest) {
    uint64_t value = 0;
    if (compute_pinned(name, &value)) {
        record(tally, name, value == strtoull(rest, NULL, 16));
    }
}

static void check_file(struct Tally* tally, const char* folder, const char* file_name,
                       void (*check)(struct Tally*, const char*, char*)) {
    char line[MaxLine];
    snprintf(line, sizeof line, "%s/%s", folder, file_name);
    FILE* const file = fopen(line, "r");
    const int before = tally->checked;
    while (file != NULL && fgets(line, sizeof line, file) != NULL) {
        char* const space = strchr(line, ' ');
        if (line[0] != '#' && space != NULL) {
            *space = '\0';
            check(tally, line, space + 1);
        }
    }
    record(tally, file_name, file != NULL && fclose(file) == 0 && tally->checked > before);
}

int main(int argc, char** argv) {
    if (argc != 3) {
        return 2;
    }
    struct Tally tally = {argv[2], 0, 0};
    const char* const best = tnx_backend();
    check_file(&tally, argv[1], "vectors.txt", check_vector);
    check_file(&tally, argv[1], "digests.txt", check_pinned);
    /* The backends that a CPU may have besides the one that it gets by default. */
    const char* const others[] = {"scalar", "avx2", "avx512"};
    for (size_t i = 0; i < sizeof others / sizeof *others; ++i) {
        if (strcmp(best, others[i]) != 0 && tnx_set_backend(others[i]) == TNX_OK) {
            check_file(&tally, argv[1], "digests.txt", check_pinned);
        }
    }
    printf("%s, backend %s: %d checks, %d mismatches\n", tally.target, best, tally.checked,
           tally.failed);
    return tally.failed != 0;
}

/* Stands in for libFuzzer in ordinary builds: runs a target on its seeds, and then on a fixed
 * series of mutations of them, so that a failure repeats with any compiler. */
#include "fuzz/fuzz.h"

#include "core/file.h"
#include "core/options.h"
#include "core/path.h"

#include <stdio.h>

enum { MOST_BYTES = 1 << 20, MOST_CHANGES = 4, MOST_SPAN = 48, DEFAULT_RUNS = 2000 };

static EGGS_ARRAY(EggsBuffer) seeds;

static void add_seed(const void *bytes, size_t size) {
    eggs_buffer_append(EGGS_ARRAY_ADD(&seeds), bytes, size);
}

static void add_seed_files(const char *path) {
    EggsFileList files = {0};
    if (eggs_file_info(path).folder) {
        FUZZ_REQUIRE(eggs_folder_list(path, &files, NULL));
    } else if (eggs_file_info(path).exists) {
        EGGS_ARRAY_PUSH(&files, eggs_copy_text(path));
    }
    for (int i = 0; i < files.count; i++) {
        FUZZ_REQUIRE(eggs_file_read(files.items[i], MOST_BYTES, EGGS_ARRAY_ADD(&seeds), NULL));
    }
    eggs_file_list_free(&files);
}

static size_t up_to(EggsRandom *random, size_t most) {
    return (size_t)eggs_random_int(random, 0, (int)most);
}

static void splice(EggsBuffer *input, size_t at, size_t removed, const void *bytes, size_t size) {
    EggsBuffer result = {0};
    removed = removed < input->size - at ? removed : input->size - at;
    eggs_buffer_append(&result, eggs_buffer_text(input), at);
    eggs_buffer_append(&result, bytes, size);
    eggs_buffer_append(&result, eggs_buffer_text(input) + at + removed, input->size - at - removed);
    eggs_buffer_free(input);
    *input = result;
}

static void mutate(EggsBuffer *input, EggsRandom *random) {
    static const char *const words[] = {"0",  "-1", "1e38", "1e-45", "nan", "2147483648", ",", " ",
                                        "\"", "/",  "..",   "\n",    "9",   "\xc3\xa9"};
    static const uint32_t edges[] = {0, 1, 0xffff, 0x7fc00000, 0x7fffffff, 0x80000000, 0xffffffff};
    const EggsBuffer *donor = &seeds.items[eggs_random_int(random, 0, seeds.count - 1)];
    const char *word = words[eggs_random_int(random, 0, EGGS_COUNT(words) - 1)];
    uint32_t edge = edges[eggs_random_int(random, 0, EGGS_COUNT(edges) - 1)];
    uint8_t byte = (uint8_t)eggs_random_bits(random);
    size_t at = up_to(random, input->size);
    size_t span = up_to(random, MOST_SPAN);
    size_t from = up_to(random, donor->size);
    switch (eggs_random_int(random, 0, 7)) {
    case 0:
    case 1:
        splice(input, at, 1, &byte, 1);
        break;
    case 2:
        splice(input, at - at % sizeof edge, sizeof edge, &edge, sizeof edge);
        break;
    case 3:
    case 4:
        splice(input, at, span % 2, word, strlen(word));
        break;
    case 5:
        splice(input, at, span == 0 ? input->size : span, "", 0);
        break;
    default:
        splice(input, at, 0, eggs_buffer_text(donor) + from,
               span < donor->size - from ? span : donor->size - from);
    }
}

/* On a copy of the exact size, so that AddressSanitizer sees a read past the end. */
static void run(const EggsBuffer *input) {
    uint8_t *exact = eggs_copy(eggs_buffer_text(input), input->size, 1);
    LLVMFuzzerTestOneInput(exact, input->size);
    eggs_free(exact);
}

static void run_mutations(uint64_t seed, int runs, const char *last) {
    EggsRandom random = eggs_random_seed(seed, 0);
    for (int i = 0; i < seeds.count + runs; i++) {
        EggsBuffer input = {0};
        const EggsBuffer *start = &seeds.items[i % seeds.count];
        eggs_buffer_append(&input, eggs_buffer_text(start), start->size);
        int changes = i < seeds.count ? 0 : eggs_random_int(&random, 1, MOST_CHANGES);
        while (changes-- > 0) {
            mutate(&input, &random);
        }
        FUZZ_REQUIRE(!last || eggs_file_save_unsynced(last, input.bytes, input.size, NULL));
        run(&input);
        eggs_buffer_free(&input);
    }
}

static void export_seeds(const char *folder) {
    FUZZ_REQUIRE(eggs_folder_create(folder, NULL));
    for (int i = 0; i < seeds.count; i++) {
        EggsPath path = eggs_path_join(folder, eggs_arena_format(fuzz_arena(), "seed-%d", i));
        FUZZ_REQUIRE(
            eggs_file_save_unsynced(path.text, seeds.items[i].bytes, seeds.items[i].size, NULL));
    }
}

int main(int count, char **arguments) {
    const char *path = NULL;
    const char *last = NULL;
    const char *exported = NULL;
    uint64_t seed = 1;
    int runs = DEFAULT_RUNS;
    EggsOption options[] = {
        {"--runs", EGGS_OPTION_INT, &runs, "N", "how many mutations to try", 0, 1e9},
        {"--seed", EGGS_OPTION_SEED, &seed, "N", "which mutations"},
        {"--last", EGGS_OPTION_TEXT, &last, "FILE", "keep each input there, to see one that fails"},
        {"--export", EGGS_OPTION_TEXT, &exported, "DIR", "write the seeds there, and stop"},
    };
    EggsCommandLine line = {eggs_path_name(arguments[0]),
                            "SEEDS [OPTIONS]",
                            "Runs a parser on a file or a folder of files, and on mutations.",
                            options,
                            EGGS_COUNT(options),
                            &path,
                            1,
                            1};
    int status = EGGS_EXIT_SUCCESS;
    if (!eggs_options_handle(&line, count - 1, arguments + 1, &status)) {
        return status;
    }
    add_seed_files(path);
    fuzz_make_seeds(add_seed);
    FUZZ_REQUIRE(seeds.count > 0);
    if (exported) {
        export_seeds(exported);
    } else {
        run_mutations(seed, runs, last);
        printf("%d seeds and %d mutations passed\n", seeds.count, runs);
    }
    return status;
}

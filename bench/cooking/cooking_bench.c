/* How cooking grows with a project: 100 and 1,000 small images, each unlike the others, are cooked
 * once, and then again and again with nothing changed. It has no peer. */
#include "bench.h"
#include "core/file.h"
#include "core/path.h"
#include "eggs/content.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

enum { FILES = 100, QUICK_FILES = 2, GROWTH = 10, SIDE = 16, OPEN_FOLDERS = 8, REPEATS = 5 };

typedef struct Project {
    int files;
    EggsPath root, content, cache;
} Project;

static bool write_project(Project *project, EggsError *error) {
    const char *temporary = getenv("TMPDIR");
    EggsPath root = eggs_path_join(temporary ? temporary : "/tmp", "eggs-cooking-XXXXXX");
    if (!mkdtemp(root.text)) {
        return eggs_file_fail(error, root.text, "create");
    }
    project->root = root;
    project->content = eggs_path_join(root.text, "content");
    project->cache = eggs_path_join(root.text, "cache");
    bool written = eggs_folder_create(project->content.text, error);
    for (int i = 0; i < project->files && written; i++) {
        uint32_t pixels[SIDE * SIDE] = {(uint32_t)i | 0xff000000};
        char name[32];
        snprintf(name, sizeof name, "%d.png", i);
        written = eggs_image_save_png((EggsImage){SIDE, SIDE, (uint8_t *)pixels},
                                      eggs_path_join(project->content.text, name).text, error);
    }
    return written;
}

/* Returns whether it found every file, and had to cook just `changed` of them. */
static bool cook(const Project *project, int changed) {
    EggsContentDesc desc = eggs_content_defaults();
    desc.folder = project->content.text;
    desc.cache_folder = project->cache.text;
    EggsContent *content = eggs_content_create(&desc, NULL);
    EggsCook *work = content ? eggs_cook_create(content, NULL, NULL) : NULL;
    while (work && eggs_cook_step(work, 1)) {
    }
    EggsCookProgress done = work ? eggs_cook_progress(work) : (EggsCookProgress){0};
    eggs_cook_destroy(work);
    eggs_content_destroy(content);
    return done.total == project->files && done.cooked == changed && done.failed == 0;
}

static double cook_unchanged(void *project) {
    double start = eggs_clock_cpu_seconds();
    bool right = true;
    for (int i = 0; i < REPEATS; i++) {
        right = right && cook(project, 0);
    }
    return right ? 1000 * (eggs_clock_cpu_seconds() - start) / REPEATS : NAN;
}

/* By the wall clock, because the importers are other processes. */
static double cook_first(Bench *bench, Project *project) {
    EggsError error = {0};
    bool written = write_project(project, &error);
    double start = eggs_clock_seconds();
    bool cooked = bench_check(bench, written, "%s: %s", error.file, error.cause) &&
                  bench_check(bench, cook(project, project->files), "not every file was cooked");
    return cooked ? 1000 * (eggs_clock_seconds() - start) : NAN;
}

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *place) {
    (void)info;
    (void)kind;
    (void)place;
    return remove(path);
}

int cooking_bench(Bench *bench, int count, char **arguments) {
    int status = 0;
    if (!bench_begin(bench, NULL, 0, count, arguments, &status)) {
        return status;
    }
    int files = bench->quick ? QUICK_FILES : FILES;
    Project projects[] = {{files}, {files * GROWTH}};
    double first_ms = cook_first(bench, &projects[0]);
    double large_first_ms = cook_first(bench, &projects[1]);
    if (!bench->failed) {
        BenchSide sides[] = {{cook_unchanged, &projects[0]}, {cook_unchanged, &projects[1]}};
        bench_measure(bench, sides, EGGS_COUNT(sides));
        bench_report_ratio(bench, sides[0].ms, NULL, NAN);
        bench_report_number(bench, "files", projects[0].files);
        bench_report_number(bench, "large_files", projects[1].files);
        bench_report_number(bench, "large_eggs_ms", sides[1].ms);
        bench_report_number(bench, "large_growth", sides[1].ms / sides[0].ms);
        bench_report_number(bench, "first_ms", first_ms);
        bench_report_number(bench, "large_first_ms", large_first_ms);
        bench_report_number(bench, "large_first_growth", large_first_ms / first_ms);
    }
    for (int i = 0; i < EGGS_COUNT(projects); i++) {
        if (projects[i].root.text[0]) {
            nftw(projects[i].root.text, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
        }
    }
    return bench_end(bench);
}

/* A library is one of three sorts. The host's own are never shipped. Those that desktops have are
 * shipped as spares, which are used only where the host has none, because graphics drivers and
 * sound servers need the host's. The rest are shipped and used. */
#include "pack/elf_file.h"
#include "pack/packing.h"

#include <fnmatch.h>
#include <stdio.h>
#include <sys/stat.h>

static const char *const hosts_own[] = {
    "ld-linux*",   "ld64.so*",   "linux-vdso*", "libc.so*",       "libm.so*",
    "libmvec.so*", "libdl.so*",  "librt.so*",   "libpthread.so*", "libresolv.so*",
    "libutil.so*", "libanl.so*", "libnss_*",    "libstdc++.so*",  "libgcc_s.so*",
    "libGL*",      "libEGL*",    "libOpenGL*",  "libglapi*",      "libvulkan*",
    "libnvidia*",  NULL};

static const char *const desktops_have[] = {
    "libX*",      "libxcb*",     "libxkb*",      "libwayland*",  "libdecor*",      "libdrm*",
    "libgbm*",    "libasound*",  "libpulse*",    "libpipewire*", "libjack*",       "libdbus*",
    "libudev*",   "libsystemd*", "libfreetype*", "libharfbuzz*", "libfontconfig*", "libglib*",
    "libz.so*",   "libzstd*",    "liblzma*",     "libbz2*",      "libexpat*",      "libffi*",
    "libpng*",    "libbsd*",     "libmd.so*",    "libcrypto*",   "libgnutls*",     "libnettle*",
    "libatomic*", NULL};

static bool is_among(const char *name, const char *const *patterns) {
    while (*patterns && fnmatch(*patterns, name, 0) != 0) {
        patterns++;
    }
    return *patterns;
}

typedef struct Copying {
    Packing *packing;
    EggsBuffer trace; /* the loader's lines: "\tNAME => PATH (ADDRESS)" */
    EggsFileList wanted, spare;
} Copying;

static bool is_listed(const EggsFileList *list, const char *name) {
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->items[i], name) == 0) {
            return true;
        }
    }
    return false;
}

static void note_needs(Copying *copying, const ElfFile *file, bool spare) {
    if (file->glibc_minor > copying->packing->glibc_minor) {
        copying->packing->glibc_minor = file->glibc_minor;
    }
    for (int i = 0; i < file->needed.count; i++) {
        const char *name = file->needed.items[i];
        EggsFileList *list =
            spare || is_among(name, desktops_have) ? &copying->spare : &copying->wanted;
        if (!is_among(name, hosts_own) && !is_listed(&copying->wanted, name) &&
            !is_listed(&copying->spare, name)) {
            EGGS_ARRAY_PUSH(list, eggs_copy_text(name));
        }
    }
}

static bool locate(const Copying *copying, const char *name, EggsPath *path, EggsError *error) {
    char start[EGGS_PATH_MAX];
    snprintf(start, sizeof start, "\t%s => ", name);
    const char *line = strchr(name, '/') ? NULL : strstr(eggs_buffer_text(&copying->trace), start);
    const char *rest = line ? line + strlen(start) : "";
    const char *end = memrchr(rest, '(', strcspn(rest, "\n"));
    if (!end || end == rest) {
        return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, copying->packing->program.text, 0,
                              "it needs the library %s, which the loader does not find by name",
                              name);
    }
    snprintf(path->text, sizeof path->text, "%.*s", (int)(end - rest - 1), rest);
    return true;
}

static bool patch(const char *const *arguments, EggsError *error) {
    return run_helper(arguments, NULL, NULL, error) ||
           (error->code == EGGS_ERROR_NOT_FOUND &&
            eggs_error_set(
                error, error->code, NULL, 0,
                "eggs pack needs the program patchelf; install the package of that name"));
}

static bool copy_library(Copying *copying, const char *name, bool spare, EggsError *error) {
    Packing *packing = copying->packing;
    EggsPath folder = eggs_path_join(packing->libraries_name, spare ? "spare" : "");
    EggsPath target = eggs_path_join(folder.text, name);
    EggsPath staged = eggs_path_join(packing->staging.text, target.text);
    EggsPath source = {0};
    ElfFile file = {0};
    /* A search path of its own would hide the program's. */
    bool copied =
        locate(copying, name, &source, error) && elf_file_read(source.text, &file, error) &&
        stage_copy(packing, target.text, source.text, error) &&
        (!file.has_search_path ||
         patch((const char *const[]){"patchelf", "--remove-rpath", staged.text, NULL}, error));
    note_needs(copying, &file, spare);
    EGGS_ARRAY_PUSH(&packing->libraries, eggs_copy_text(eggs_path_absolute(source.text).text));
    elf_file_free(&file);
    return copied;
}

/* An RPATH, unlike a RUNPATH, serves the libraries' own needs too. The loader turns $LIB into the
 * host's lib/x86_64-linux-gnu, lib64 or lib. */
static bool copy_itself(const Packing *packing, EggsError *error) {
    char search_path[128];
    snprintf(search_path, sizeof search_path, "$ORIGIN/%s:/usr/$LIB:/$LIB:$ORIGIN/%s/spare",
             packing->libraries_name, packing->libraries_name);
    EggsPath staged = eggs_path_join(packing->staging.text, packing->name.text);
    const char *const arguments[] = {"patchelf",  "--force-rpath", "--set-rpath",
                                     search_path, staged.text,     NULL};
    struct stat status;
    if (!stage_copy(packing, packing->name.text, packing->program.text, error) ||
        !patch(arguments, error)) {
        return false;
    }
    /* Whoever may read it may run it. */
    return (stat(staged.text, &status) == 0 &&
            chmod(staged.text, status.st_mode | (status.st_mode & 0444) >> 2) == 0) ||
           eggs_file_fail(error, staged.text, "make it executable");
}

bool copy_program(Packing *packing, EggsError *error) {
    Copying copying = {packing};
    ElfFile file;
    bool copied =
        elf_file_read(packing->program.text, &file, error) && copy_itself(packing, error) &&
        (file.needed.count == 0 || run_helper((const char *const[]){packing->program.text, NULL},
                                              "LD_TRACE_LOADED_OBJECTS=1", &copying.trace, error));
    note_needs(&copying, &file, false);
    for (int i = 0; copied && i < copying.wanted.count; i++) {
        copied = copy_library(&copying, copying.wanted.items[i], false, error);
    }
    for (int i = 0; copied && i < copying.spare.count; i++) {
        copied = copy_library(&copying, copying.spare.items[i], true, error);
    }
    elf_file_free(&file);
    eggs_buffer_free(&copying.trace);
    eggs_file_list_free(&copying.wanted);
    eggs_file_list_free(&copying.spare);
    return copied;
}

/* eggs pack: makes a folder that runs where EGGS is not installed. */
#include "commands.h"
#include "content/pack.h"
#include "core/options.h"
#include "core/text.h"
#include "eggs/core/log.h"
#include "pack/packing.h"
#include "project_program.h"

#include <stdio.h>
#include <unistd.h>

typedef struct Request {
    const char *folder, *out, *program;
    bool content_only;
} Request;

/* DIR's last part as it was typed, which for a link is not the project's own folder's. */
static bool choose_names(Packing *packing, const char *folder, EggsError *error) {
    EggsPath typed = eggs_path_clean(folder);
    const char *name = eggs_path_name(typed.text);
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0 || !eggs_file_info(folder).folder) {
        name = eggs_path_name(packing->project->folder);
    }
    packing->name = eggs_path_from(name);
    packing->libraries_name = strcmp(name, "lib") == 0 ? "libraries" : "lib";
    packing->licences_name = strcmp(name, "licenses") == 0 ? "licences" : "licenses";
    static const char *const taken[] = {EGGS_PACK_FILE, EGGS_PACK_RECEIPT, "README.txt",
                                        "CREDITS.txt"};
    bool usable = name[0] && !strchr(name, '\n');
    for (int i = 0; i < EGGS_COUNT(taken); i++) {
        usable = usable && strcmp(name, taken[i]) != 0;
    }
    return usable || eggs_error_set(error, EGGS_ERROR_VALUE, folder, 0,
                                    "a packed program cannot have this folder's name");
}

static bool choose_program(Packing *packing, const Request *request, EggsError *error) {
    if (request->program) {
        packing->program = eggs_path_absolute(request->program);
    } else if (project_is_lua(packing->project)) {
        packing->program = eggs_path_join(eggs_path_program_folder().text, "eggs-player");
    } else {
        return project_build_program(packing->project, &packing->program, error);
    }
    return true;
}

static bool check_places(const EggsProject *project, const char *out, EggsError *error) {
    bool inside = strcmp(project->content_folder, project->folder) == 0 ||
                  name_in_project(project, project->content_folder);
    if (!inside || project->content[0] == '/') {
        return eggs_error_set(
            error, EGGS_ERROR_VALUE, eggs_path_join(project->folder, EGGS_PROJECT_FILE).text, 0,
            "to be packed, its Content must be a relative path inside the project");
    }
    size_t length = strlen(project->content_folder);
    bool in_content = strncmp(out, project->content_folder, length) == 0 &&
                      (!out[length] || (out[length] == '/' && length > strlen(project->folder)));
    return !in_content || eggs_error_set(error, EGGS_ERROR_VALUE, out, 0,
                                         "a game cannot be packed into its own content folder");
}

/* A game goes on after a script's error, and counts it in its report. */
static bool reports_script_errors(const char *path) {
    static const char key[] = "\"script_errors\": ";
    EggsBuffer report = {0};
    eggs_file_read(path, INT32_MAX, &report, NULL);
    const char *found = strstr(eggs_buffer_text(&report), key);
    bool has_errors = found && found[strlen(key)] != '0';
    eggs_buffer_free(&report);
    return has_errors;
}

/* The surest test that nothing is missing at the start is to start it. */
static bool try_out(const Packing *packing, EggsError *error) {
    EggsPath program = eggs_path_join(packing->staging.text, packing->name.text);
    EggsPath report = eggs_path_join(packing->staging.text, ".eggs-report.json");
    const char *const arguments[] = {program.text, "--headless", "--seed",    "1", "--ticks",
                                     "10",         "--report",   report.text, NULL};
    EggsBuffer output = {0};
    EggsBuffer variable = {0};
    eggs_buffer_format(&variable, "XDG_STATE_HOME=%s/.state", packing->staging.text);
    bool started = run_helper(arguments, variable.bytes, &output, error) &&
                   !reports_script_errors(report.text);
    /* Messages name the project's files, and not the folder that is about to go. */
    EggsPath pack = eggs_path_join(packing->staging.text, EGGS_PACK_FILE);
    const char *rest = eggs_buffer_text(&output);
    for (const char *found; (found = strstr(rest, pack.text)); rest = found + strlen(pack.text)) {
        fprintf(stderr, "%.*s%s", (int)(found - rest), rest, packing->project->folder);
    }
    fputs(rest, stderr);
    bool silent = output.size == 0;
    eggs_buffer_free(&output);
    eggs_buffer_free(&variable);
    return started ||
           (!silent && eggs_error_set(error, EGGS_ERROR_VALUE, packing->project->folder, 0,
                                      "not packed, because the packed game did not start"));
}

static bool make_folder(Packing *packing, const char *out, EggsError *error) {
    bool existed = eggs_file_info(out).exists;
    bool made =
        staging_create(packing, out, error) && copy_program(packing, error) &&
        write_archive(packing, eggs_path_join(packing->staging.text, EGGS_PACK_FILE).text, error) &&
        write_notices(packing, error) && try_out(packing, error) &&
        staging_deliver(packing, out, error);
    staging_remove(packing);
    if (!made && !existed) {
        rmdir(out);
    }
    return made;
}

static bool is_sealed_pack(const char *path) {
    EggsBuffer bytes = {0};
    bool sealed = eggs_file_read(path, SIZE_MAX / 2, &bytes, NULL) &&
                  bytes.size >= EGGS_PACK_SEAL_BYTES &&
                  memcmp(bytes.bytes + bytes.size - EGGS_PACK_SEAL_BYTES, EGGS_PACK_SEAL,
                         strlen(EGGS_PACK_SEAL)) == 0;
    eggs_buffer_free(&bytes);
    return sealed;
}

static bool make_zip(const Packing *packing, const char *out, EggsError *error) {
    if (eggs_file_info(out).size > 0 && !is_sealed_pack(out)) {
        return eggs_error_set(error, EGGS_ERROR_IO, out, 0,
                              "it is in the way, and is not a pack, so nothing was changed");
    }
    return write_archive(packing, out, error);
}

static bool pack(Packing *packing, const Request *request, EggsError *error) {
    EggsPath out = eggs_path_absolute(request->out);
    EggsContentDesc desc = eggs_content_defaults();
    desc.folder = packing->project->content_folder;
    if (!check_places(packing->project, out.text, error) ||
        !choose_names(packing, request->folder, error) ||
        !choose_program(packing, request, error)) {
        return false;
    }
    packing->content = eggs_content_create(&desc, error);
    if (!packing->content || !find_used_content(packing, error) ||
        !(request->content_only ? make_zip(packing, out.text, error)
                                : make_folder(packing, out.text, error))) {
        return false;
    }
    if (request->content_only) {
        printf("Packed %d files into %s\n", packing->used.count, request->out);
    } else {
        printf("Packed %s, with %d files of content and %d libraries.\n"
               "It needs glibc 2.%d or later, and OpenGL 3.3.\n",
               eggs_path_join(request->out, packing->name.text).text, packing->used.count,
               packing->libraries.count, packing->glibc_minor);
    }
    return true;
}

int pack_command(int count, char **arguments) {
    Request request = {0};
    EggsOption options[] = {
        {"-o", EGGS_OPTION_TEXT, &request.out, "OUT", "the folder to make", .alias = "--output"},
        {"--content-only", EGGS_OPTION_SWITCH, &request.content_only,
         .help = "write only the zip, as the file OUT, which ends in .zip"},
        {"--program", EGGS_OPTION_TEXT, &request.program, "FILE",
         "pack this program, and build nothing"},
    };
    EggsCommandLine line = {.program = "eggs pack",
                            .usage = "DIR -o OUT [OPTIONS]",
                            .summary =
                                "Makes the folder OUT, in which the game in DIR runs without "
                                "EGGS. Its program is named after DIR.",
                            .options = options,
                            .option_count = EGGS_COUNT(options),
                            .operands = &request.folder,
                            .least_operands = 1,
                            .most_operands = 1};
    int status = EGGS_EXIT_SUCCESS;
    if (!eggs_options_handle(&line, count, arguments, &status)) {
        return status;
    }
    if (!request.out || !request.out[0]) {
        return eggs_options_refuse(&line, "give the folder to make with -o OUT");
    }
    if (request.content_only && !eggs_text_ends_any_case(request.out, ".zip")) {
        return eggs_options_refuse(
            &line, "with --content-only, OUT must end in .zip, by which a game knows a pack");
    }
    EggsError error;
    EggsProject *project = eggs_project_open(request.folder, NULL, &error);
    Packing packing = {.project = project};
    if (!project || !pack(&packing, &request, &error)) {
        eggs_log_report(NULL, EGGS_LOG_ERROR, &error);
        status = EGGS_EXIT_FAILURE;
    }
    eggs_file_list_free(&packing.used);
    eggs_file_list_free(&packing.libraries);
    eggs_content_destroy(packing.content);
    eggs_project_close(project);
    return status;
}

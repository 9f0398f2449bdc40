#include "app/failure.h"

#include "app/home.h"
#include "core/file.h"
#include "core/options.h"
#include "platform/platform.h"

#include <gnu/libc-version.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

/* A desktop gives the programs that it starts a socket, or nothing. */
static bool errors_are_read(void) {
    struct stat status;
    return isatty(STDERR_FILENO) || (fstat(STDERR_FILENO, &status) == 0 &&
                                     (S_ISFIFO(status.st_mode) || S_ISREG(status.st_mode)));
}

static bool write_log(const char *game, const char *cause, EggsPath *path) {
    if (!eggs_pack_name_is_plain(game) || strchr(game, '/')) {
        return false;
    }
    EggsPath folder = eggs_path_join(eggs_path_user_folder(EGGS_USER_STATE).text, game);
    *path = eggs_path_join(folder.text, "error.log");
    char date[32] = "";
    struct tm parts;
    strftime(date, sizeof date, "%Y-%m-%d %H:%M:%S UTC", gmtime_r(&(time_t){time(NULL)}, &parts));
    struct utsname system = {0};
    uname(&system);
    EggsBuffer text = {0};
    eggs_buffer_format(&text, "%s\n\nGame: %s, in %s\nTime: %s\nEGGS %s, glibc %s, %s %s %s\n",
                       cause, game, eggs_path_program_folder().text, date, EGGS_VERSION,
                       gnu_get_libc_version(), system.sysname, system.release, system.machine);
    bool written = eggs_folder_create(folder.text, NULL) &&
                   eggs_file_save(path->text, text.bytes, text.size, NULL);
    eggs_buffer_free(&text);
    return written;
}

int eggs_failure_tell(const char *game, bool watching, EggsError *error) {
    if (!error->file[0]) {
        eggs_error_locate(error, game, 0);
    }
    eggs_log_report(NULL, EGGS_LOG_ERROR, error);
    bool packed = eggs_home_is_packed();
    if (!watching && !packed) {
        return EGGS_EXIT_FAILURE;
    }
    char cause[sizeof *error];
    eggs_error_text(error, cause, sizeof cause);
    EggsBuffer message = {0};
    eggs_buffer_format(&message, "The game has had to stop.\n\n%s", cause);
    EggsPath log;
    if (write_log(game, cause, &log)) {
        eggs_buffer_format(&message, "\n\nThis is written in %s", log.text);
    }
    if (watching && (packed || !errors_are_read())) {
        eggs_platform_show_error(game, message.bytes);
    }
    eggs_buffer_free(&message);
    return EGGS_EXIT_FAILURE;
}

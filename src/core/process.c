#include "core/process.h"

#include "core/array.h"
#include "core/clock.h"
#include "core/file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NAP_MILLISECONDS = 1, NO_PIPE = -1 };

/* This process's environment, with `variable` in place of any of the same name. */
static char **environment_with(const char *variable) {
    EGGS_ARRAY(char *) list = {0};
    size_t name_size = variable ? strcspn(variable, "=") + 1 : 0;
    for (char **entry = environ; *entry; entry++) {
        if (!variable || strncmp(*entry, variable, name_size) != 0) {
            EGGS_ARRAY_PUSH(&list, *entry);
        }
    }
    EGGS_ARRAY_PUSH(&list, (char *)variable);
    EGGS_ARRAY_PUSH(&list, NULL);
    return list.items;
}

/* Returns 0 or an errno. */
static int spawn(const EggsProcessOptions *options, int pipe_end, pid_t *id) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (options->capture_errors) {
        posix_spawn_file_actions_adddup2(&actions, pipe_end, STDERR_FILENO);
    }
    if (options->capture_output) {
        posix_spawn_file_actions_adddup2(&actions, pipe_end, STDOUT_FILENO);
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    }
    char **environment = environment_with(options->variable);
    int result = posix_spawnp(id, options->arguments[0], &actions, NULL,
                              (char *const *)options->arguments, environment);
    eggs_free(environment);
    posix_spawn_file_actions_destroy(&actions);
    return result;
}

bool eggs_process_start(EggsProcess *process, const EggsProcessOptions *options, EggsError *error) {
    *process = (EggsProcess){0};
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return eggs_file_fail(error, options->arguments[0], "run");
    }
    pid_t id = 0;
    int result = spawn(options, ends[1], &id);
    close(ends[1]);
    if (result != 0) {
        close(ends[0]);
        errno = result;
        return eggs_file_fail(error, options->arguments[0], "run");
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    process->id = id;
    process->pipe = ends[0];
    process->deadline = options->seconds > 0 ? eggs_clock_seconds() + options->seconds : 0;
    return true;
}

static void close_pipe(EggsProcess *process) {
    if (process->pipe != NO_PIPE) {
        close(process->pipe);
        process->pipe = NO_PIPE;
    }
}

/* One read takes all that a pipe can hold, so a child that never stops printing cannot keep us. */
static void gather_output(EggsProcess *process) {
    if (process->pipe == NO_PIPE) {
        return;
    }
    char bytes[1 << 16];
    ssize_t size = read(process->pipe, bytes, sizeof bytes);
    if (size == 0) {
        close_pipe(process);
    } else if (size > 0 && process->output.size + (size_t)size <= EGGS_PROCESS_MAX_OUTPUT_BYTES) {
        eggs_buffer_append(&process->output, bytes, (size_t)size);
    }
}

static bool reap(EggsProcess *process, int flags) {
    int status = 0;
    pid_t ended = 0;
    do {
        ended = waitpid(process->id, &status, flags);
    } while (ended < 0 && errno == EINTR);
    if (ended == 0) {
        return false;
    }
    gather_output(process);
    close_pipe(process);
    process->id = 0;
    process->status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    process->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    return true;
}

static void stop(EggsProcess *process) {
    kill(process->id, SIGKILL);
    reap(process, 0);
}

bool eggs_process_wait(EggsProcess *process, double seconds) {
    double start = eggs_clock_seconds();
    while (process->id != 0 && !reap(process, WNOHANG)) {
        gather_output(process);
        double now = eggs_clock_seconds();
        if (process->deadline > 0 && now > process->deadline) {
            process->timed_out = true;
            stop(process);
        } else if (seconds >= 0 && now - start >= seconds) {
            return false;
        } else {
            poll(&(struct pollfd){.fd = process->pipe, .events = POLLIN}, 1, NAP_MILLISECONDS);
        }
    }
    return true;
}

void eggs_process_free(EggsProcess *process) {
    if (process->id != 0) {
        stop(process);
    }
    eggs_buffer_free(&process->output);
    *process = (EggsProcess){0};
}

#include "anim/playhead.h"

/* A step that laps a clip more often than this reports the events of only so many laps. */
enum { MOST_LAPS = 64 };

EggsPlayhead eggs_playhead_advance(EggsPlayhead head, const EggsClip *clip, float seconds) {
    float length = clip ? clip->seconds : 0;
    float step = head.speed * seconds;
    float time = head.time + step;
    if (time > 0 && time < length) {
        head.time = time;
    } else if (head.mode == EGGS_PLAY_ONCE || length == 0 || !isfinite(time) || step == 0) {
        head.time = eggs_clamp(time, 0, length);
    } else if (head.mode == EGGS_PLAY_LOOP) {
        time = fmodf(time, length);
        head.time = time < 0 || (time == 0 && step < 0) ? time + length : time;
    } else {
        /* Unfolded, a bouncing head goes round a loop of twice the length. */
        time = fmodf(time, 2 * length);
        time = time < 0 || (time == 0 && step < 0) ? time + 2 * length : time;
        bool returning = step > 0 ? time >= length : time > length;
        head.time = returning ? 2 * length - time : time;
        head.speed = returning ? -head.speed : head.speed;
    }
    return head;
}

/* One straight run through a clip. */
typedef struct Run {
    float from, to;
    bool forward, with_from, with_to;
} Run;

static void report_run(const EggsClip *clip, Run run, EggsClipEventFunction *report, void *user) {
    for (int i = 0; i < clip->event_count; i++) {
        const EggsClipEvent *event = &clip->events[run.forward ? i : clip->event_count - 1 - i];
        bool between = run.forward ? event->time > run.from && event->time < run.to
                                   : event->time < run.from && event->time > run.to;
        bool at_from = run.with_from && event->time == run.from && (run.from != run.to);
        if (between || at_from || (run.with_to && event->time == run.to)) {
            report(user, event);
        }
    }
}

void eggs_playhead_events(EggsPlayhead head, const EggsClip *clip, float seconds,
                          EggsClipEventFunction *report, void *user) {
    float step = head.speed * seconds;
    if (!clip || clip->event_count == 0 || clip->seconds == 0 || step == 0 || !isfinite(step) ||
        eggs_playhead_finished(head, clip)) {
        return;
    }
    float length = clip->seconds;
    /* The last run ends where advancing does, to the bit, so that steps neither skip nor repeat. */
    float last = eggs_playhead_advance(head, clip, seconds).time;
    float beyond = step > 0 ? head.time + step - length : -(head.time + step);
    bool forward = step > 0;
    float from = head.time;
    for (int lap = 0; lap < MOST_LAPS; lap++) {
        bool arrives = beyond >= 0;
        float end = forward ? length : 0;
        /* A bouncing head reports the clip's end on arriving, and its start on leaving. */
        bool bounced = head.mode == EGGS_PLAY_PING_PONG && from == length;
        bool reports_end = arrives && (head.mode != EGGS_PLAY_PING_PONG || forward);
        report_run(clip, (Run){from, arrives ? end : last, forward, !bounced, reports_end}, report,
                   user);
        if (!arrives || head.mode == EGGS_PLAY_ONCE) {
            return;
        }
        beyond -= length;
        forward = head.mode == EGGS_PLAY_PING_PONG ? !forward : forward;
        from = forward ? 0 : length;
    }
}

bool eggs_playhead_finished(EggsPlayhead head, const EggsClip *clip) {
    float length = clip ? clip->seconds : 0;
    return head.mode == EGGS_PLAY_ONCE && (head.speed < 0 ? head.time <= 0 : head.time >= length);
}

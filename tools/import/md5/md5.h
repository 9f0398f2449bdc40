/* Reading MD5 meshes and their clips. Assimp 5.2.5 cannot be trusted with them: unless a blank line
 * follows each count, it silently skips the next line, which may be the joints or the frame rate.
 */
#ifndef TOOLS_IMPORT_MD5_MD5_H
#define TOOLS_IMPORT_MD5_MD5_H

#include "model/draft.h"

/* The words of one file. After the first mistake, which sets the error, every read gives zero. */
typedef struct EggsMd5Text {
    const char *path;
    EggsError *error;
    EggsArena *arena;
    EggsBuffer text;
    const char *next;
    int line;
    bool failed;
} EggsMd5Text;

/* Reads as far as the version. Free `text.text` afterwards. */
EggsMd5Text eggs_md5_open(EggsDraft *draft, const char *path, const char *bytes, size_t size,
                          EggsError *error);
bool eggs_md5_fail(EggsMd5Text *text, const char *format, ...) EGGS_PRINTF(2, 3);

/* Takes the next word if it is this one. */
bool eggs_md5_accept(EggsMd5Text *text, const char *word);
void eggs_md5_expect(EggsMd5Text *text, const char *word);

/* Whether the text has ended or failed; and whether a block has, taking its brace. */
bool eggs_md5_ended(EggsMd5Text *text);
bool eggs_md5_block_ended(EggsMd5Text *text);

/* Passes over a line that means nothing to us, with its block if it opens one. */
void eggs_md5_skip(EggsMd5Text *text);

const char *eggs_md5_name(EggsMd5Text *text);
float eggs_md5_number(EggsMd5Text *text);
int eggs_md5_whole(EggsMd5Text *text, int low, int high, const char *what);

/* "( x y z )" */
EggsVec3 eggs_md5_vector(EggsMd5Text *text);

/* A rotation is stored without its w, which is the negative one that gives it unit length. */
EggsTransform eggs_md5_transform(EggsVec3 position, EggsVec3 rotation);

/* Adds the clip in an .md5anim file, if it is for the draft's skeleton. */
bool eggs_md5_read_clip(EggsDraft *draft, const char *path, const char *bytes, size_t size,
                        EggsError *error);

/* Does so for every such file beside the source. One that is damaged gets a warning. */
void eggs_md5_read_clips(EggsDraft *draft);

#endif

/* A pack is a project in one zip, with its assets cooked. While it is open, it is a read-only
 * folder at its own path: game/content.zip/project.xml. Nothing is ever unpacked.
 * docs/shipping.md has the format. */
#ifndef EGGS_CONTENT_PACK_H
#define EGGS_CONTENT_PACK_H

#include "core/buffer.h"
#include "core/path.h"
#include "eggs/core/error.h"

/* Beside a packed game's program: its pack, and the list of what `eggs pack` wrote there. */
#define EGGS_PACK_FILE "content.zip"
#define EGGS_PACK_RECEIPT ".eggs-packed"

/* Inside a pack. The cooked form of the file NAME is EGGS_PACK_COOKED NAME. */
#define EGGS_PACK_FORMAT ".eggs/format"
#define EGGS_PACK_COOKED ".eggs/cooked/"
#define EGGS_PACK_CACHE ".eggs"

/* The zip's comment: this, and the hash of all the bytes before it as 16 hexadecimal digits. */
#define EGGS_PACK_SEAL "EGGS seal "

enum { EGGS_PACK_SEAL_BYTES = sizeof EGGS_PACK_SEAL - 1 + 16, EGGS_PACK_MAX_FILES = 1000000 };

typedef struct EggsPack EggsPack;

/* Fails if it is damaged, has a name that is not plain, or was cooked for another release. */
EggsPack *eggs_pack_open(const char *path, EggsError *error);

/* NULL is allowed. */
void eggs_pack_close(EggsPack *pack);

/* Whether a name is relative, and has no empty part, "." or "..", backslash or control character.
 */
bool eggs_pack_name_is_plain(const char *name);

/* What EGGS_PACK_FORMAT must hold for this program to read the pack. */
void eggs_pack_describe_format(EggsBuffer *text);

/* The comment for a zip whose other bytes are these. */
void eggs_pack_seal(const void *bytes, size_t size, char seal[EGGS_PACK_SEAL_BYTES + 1]);

/* The folder to read a packed source's cache objects from, and the file of its cooked form. Both
 * are empty for a path that is in no pack. */
EggsPath eggs_pack_cache_folder(const char *path);
EggsPath eggs_pack_cooked_path(const char *path);

#endif

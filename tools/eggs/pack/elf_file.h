/* What packing needs to know of a program or a shared library. */
#ifndef TOOLS_EGGS_PACK_ELF_FILE_H
#define TOOLS_EGGS_PACK_ELF_FILE_H

#include "core/file.h"

typedef struct ElfFile {
    EggsFileList needed; /* the libraries that it names */
    EggsBuffer data;     /* its constants and variables, which hold its strings */
    int glibc_minor;     /* it needs glibc 2.N */
    bool has_search_path;
} ElfFile;

/* Fails unless it is an ELF file for this kind of machine. Free it either way. */
bool elf_file_read(const char *path, ElfFile *file, EggsError *error);
void elf_file_free(ElfFile *file);

#endif

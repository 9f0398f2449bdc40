# Writes the file INPUT as a C array, ended by a zero, in the header OUTPUT.

cmake_path(GET INPUT FILENAME name)
string(MAKE_C_IDENTIFIER "${name}" identifier)
file(READ "${INPUT}" digits HEX)
string(REGEX REPLACE "(..)" "'\\\\x\\1'," characters "${digits}")
file(WRITE "${OUTPUT}" "static const char ${identifier}[] = {${characters} 0};\n")

# Writes OUTPUT, a source file in which FUNCTION returns the names and contents of FILES.
set(arrays "")
set(rows "")
set(index 0)
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME name)
  file(READ "${path}" hex HEX)
  # As characters, since MSVC takes no string this long.
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," characters "${hex}")
  string(APPEND arrays "    static constexpr char kBytes${index}[] = {${characters}};\n")
  string(APPEND rows "        {\"${name}\", {kBytes${index}, sizeof kBytes${index}}},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include <array>

#include \"core/base/embedded.h\"

std::span<const mote::embedded::File> mote::embedded::${FUNCTION}() {
${arrays}    static constexpr std::array<File, ${index}> kFiles{{
${rows}    }};
    return kFiles;
}
")

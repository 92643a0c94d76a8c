# Writes OUTPUT, a source file in which FUNCTION returns the names and contents of FILES.
set(rows "")
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME name)
  file(SIZE "${path}" size)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND rows "        {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"core/model/embedded.h\"

std::span<const mote::embedded::File> mote::embedded::${FUNCTION}() {
    static constexpr File kFiles[] = {
${rows}    };
    return kFiles;
}
")

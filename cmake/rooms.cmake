if(MOTE_SANITIZE)
  # The simulator's classes have no type information for the vptr check to read.
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize=vptr -fno-sanitize-recover=all
                      -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(MOTE_SANITIZE_THREADS)
  add_compile_options(-fsanitize=thread)
  add_link_options(-fsanitize=thread)
endif()
if(MOTE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# The include path and the compiler flags of all of Mote's own code.
function(mote_own_code target)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 /permissive- /fp:precise /bigobj)
  else()
    # Fused multiply-adds would make results depend on the processor.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -ffp-contract=off)
  endif()
  if(MINGW)
    # GCC does not align the stack for AVX there (bug 54412).
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${MOTE_WERROR} CXX_VISIBILITY_PRESET hidden)
endfunction()

# Gives a target the sources in these folders and below. In a unity build they are compiled as one file, since most
# of the time goes to the headers.
function(mote_sources target)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  list(FILTER sources INCLUDE REGEX "_pass.cpp$")  # Highway includes each of these once for each target
  set_property(SOURCE ${sources} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
  list(TRANSFORM MOTE_EDITED PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE edited)
  set_property(SOURCE ${edited} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
  mote_own_code(${target})
  if(MOTE_QUICK_BUILD AND NOT MSVC AND NOT target MATCHES "^mote_(sim|image|core|pool|runtime.*)$")
    target_compile_options(${target} PRIVATE -O1)
  endif()
  # Optimising these with sanitizers takes longer than it saves the tests.
  if(MOTE_SANITIZE AND NOT MOTE_FUZZ AND target MATCHES "^mote(_actions|_check|_core|_ui)?$")
    target_compile_options(${target} PRIVATE -O0)
  endif()
endfunction()

# A room is the library made of one folder: mote_room(NAME FOLDER [PUBLIC ...] [PRIVATE ...]).
function(mote_room name folder)
  add_library(${name} STATIC)
  mote_sources(${name} ${folder})
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_link_libraries(${name} ${ARGN})
endfunction()

# For the targets that a game ships.
function(mote_for_games)
  foreach(target IN LISTS ARGN)
    if(MSVC)
      target_compile_options(${target} PRIVATE /GR-)
    else()
      target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti -ffunction-sections -fdata-sections)
    endif()
  endforeach()
endfunction()

# Compiles files into a target, as `mote::embedded::<function>()` (see core/base/embedded.h).
function(mote_embed target function)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp")
  set(script "${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DOUTPUT=${output}" "-DFILES=${ARGN}" -P "${script}"
    DEPENDS "${script}" ${ARGN}
    COMMENT "Embedding ${function}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  set_property(SOURCE "${output}" PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# An installed library finds those that it needs, and theirs, by its own run path.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND PROJECT_IS_TOP_LEVEL)
  add_link_options(LINKER:--disable-new-dtags)
endif()

if(MINGW)
  # So that no DLL of the compiler's is needed.
  add_link_options(-static)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
endif()

# The icon, the manifest and the version information of a Windows program.
function(mote_windows_resources target description)
  configure_file("${PROJECT_SOURCE_DIR}/packaging/windows/mote.rc.in" ${target}.rc @ONLY)
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
  target_link_options(${target} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endfunction()

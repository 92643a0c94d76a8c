find_package(doctest CONFIG REQUIRED)

# mote_tests(FOLDER... SUPPORT FILE... [WITHOUT REGEX]) makes one program of those folders, and a CTest test of each.
function(mote_tests)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" WITHOUT SUPPORT)
  list(TRANSFORM arg_SUPPORT REPLACE "(.+)" "support/\\1.cpp")
  add_executable(mote_tests support/main.cpp support/effects.cpp ${arg_SUPPORT})
  mote_own_code(mote_tests)
  target_link_libraries(mote_tests PRIVATE doctest::doctest mote_analysis mote_io Mote::runtime tinyxml2::tinyxml2)
  target_compile_definitions(mote_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
  target_compile_options(mote_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)  # builds several times faster
  set_target_properties(mote_tests PROPERTIES UNITY_BUILD_MODE GROUP)
  set_property(SOURCE support/effects.cpp ${arg_SUPPORT} PROPERTY UNITY_GROUP support)
  foreach(folder IN LISTS arg_UNPARSED_ARGUMENTS)
    file(GLOB group CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER group EXCLUDE REGEX "/(${arg_WITHOUT})_test.cpp$")
    target_sources(mote_tests PRIVATE ${group})
    if(folder MATCHES "^(cli|monkey|state|ui|window|wine)$")
      set_property(SOURCE ${group} PROPERTY UNITY_GROUP editor)
    elseif(NOT folder STREQUAL "windows")  # windows.h would spoil the others
      set_property(SOURCE ${group} PROPERTY UNITY_GROUP core)
    else()
      set_property(SOURCE ${group} PROPERTY UNITY_GROUP windows)
    endif()
    set(through ${CMAKE_CROSSCOMPILING_EMULATOR})
    if(folder STREQUAL "window")
      # Without -noreset the server restarts whenever its last client leaves, and refuses the next.
      set(through xvfb-run -a -s "-screen 0 1280x720x24 -noreset")
    endif()
    if(CMAKE_CROSSCOMPILING_EMULATOR)
      # A test of each file, since emulation is slow enough to want every processor.
      foreach(file IN LISTS group)
        cmake_path(GET file STEM name)
        add_test(NAME ${name} COMMAND ${through} $<TARGET_FILE:mote_tests> "--source-file=${file}")
        set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 ")
      endforeach()
    elseif(NOT folder STREQUAL "wine")  # it needs the installed package, so windows/run.sh runs it
      add_test(NAME ${folder} COMMAND ${through} $<TARGET_FILE:mote_tests> "--source-file=*tests/${folder}/*")
      set_tests_properties(${folder} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 " TIMEOUT 1200)
    endif()
  endforeach()
endfunction()

set_property(SOURCE support/files.cpp PROPERTY COMPILE_DEFINITIONS
  "MOTE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"" "MOTE_PROGRAM=\"${PROJECT_BINARY_DIR}/bin/mote${CMAKE_EXECUTABLE_SUFFIX}\"")

# Elsewhere than on Linux with its packages, only what needs no window, no OpenGL and no RapidCheck is tested.
if(NOT MOTE_EDITOR)
  mote_tests(sim same_bits SUPPORT files)
  return()
endif()

# The fuzzer's harnesses, which the tests also run on what it has found.
add_library(mote_harnesses STATIC fuzz/harnesses.cpp fuzz/motefx_harness.cpp support/files.cpp)
mote_own_code(mote_harnesses)
target_link_libraries(mote_harnesses PUBLIC mote_check mote_io Mote::runtime)

if(MOTE_FROM_SOURCE)
  if(WIN32)
    mote_tests(io same_bits windows WITHOUT "posix|round_trip")
    target_compile_definitions(mote_tests PRIVATE NOMINMAX)
    target_link_libraries(mote_tests PRIVATE imm32)
    mote_windows_resources(mote_tests "Mote's tests")
  else()
    mote_tests(io sim same_bits WITHOUT round_trip)
  endif()
  target_link_libraries(mote_tests PRIVATE mote_harnesses)
  add_dependencies(mote_tests mote)
  return()
endif()

if(MOTE_FUZZ)
  add_executable(mote_fuzz fuzz/main.cpp)
  target_link_libraries(mote_fuzz PRIVATE mote_harnesses)
  target_link_options(mote_fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(mote_fuzz OBJECT fuzz/main.cpp)  # compiled, and so linted, in every build
  target_link_libraries(mote_fuzz PRIVATE mote_harnesses)
endif()
mote_own_code(mote_fuzz)

# Built here too, so that it is linted. tests/package builds it as a game would.
add_executable(mote_example ../example/example.cpp)
mote_own_code(mote_example)
target_link_libraries(mote_example PRIVATE Mote::core)

add_executable(mote_c_example ../example/c/example.c)
mote_own_code(mote_c_example)
target_link_libraries(mote_c_example PRIVATE Mote::runtime)

# The runtime links with nothing else, and calls nothing that differs between systems or that a game may lack.
add_executable(mote_runtime_alone runtime_alone/main.cpp)
mote_own_code(mote_runtime_alone)
target_link_libraries(mote_runtime_alone PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,mote_runtime>)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_test(NAME runtime-symbols COMMAND "${CMAKE_NM}" --undefined-only $<TARGET_FILE:mote_runtime>)
  set_tests_properties(runtime-symbols PROPERTIES FAIL_REGULAR_EXPRESSION
    " U (a?(sin|cos|tan)h?|sincos|atan2|exp2?|log2?|log10|pow|hypot|cbrt)f?\n; U (pthread_|fopen|__cxa_throw|__dynamic_cast)")
endif()

find_package(rapidcheck CONFIG REQUIRED)
# The slowest first, so that they run beside the rest.
if(MOTE_EDITOR_TESTS)
  mote_tests(monkey ui sim io bake reduce cli gl base model check state game same_bits window wine
             SUPPORT pictures process real_window rig)
  add_dependencies(mote_tests mote)
  target_link_libraries(mote_tests PRIVATE mote_ui mote_bake mote_reduce GIF::GIF WebP::webpdemux)
  set_tests_properties(ui monkey cli window gl bake reduce PROPERTIES ENVIRONMENT "ASAN_OPTIONS=detect_leaks=0")
  set_tests_properties(state cli ui bake PROPERTIES LABELS threaded)
  # It waits for a real window, which a busy machine would slow.
  set_tests_properties(window PROPERTIES RUN_SERIAL ON)
else()
  mote_tests(sim io game base model SUPPORT pictures process)
endif()
add_dependencies(mote_tests mote_runtime_alone)
target_link_libraries(mote_tests PRIVATE mote_gl Mote::core mote_harnesses rapidcheck)
# Mesa's driver is unloaded before leaks are counted, and all that it held looks leaked.
set_tests_properties(game PROPERTIES ENVIRONMENT "ASAN_OPTIONS=detect_leaks=0")
set_tests_properties(base sim PROPERTIES LABELS threaded)

# The C interface as WebAssembly that imports nothing, with and without SIMD, and as plain JavaScript.
find_program(WASM_OPT wasm-opt REQUIRED)
find_program(WASM2JS wasm2js REQUIRED)
set(out "${PROJECT_BINARY_DIR}/compiled")
file(MAKE_DIRECTORY "${out}")

set(header "${PROJECT_SOURCE_DIR}/include/mote/runtime.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(READ "${header}" declarations)
string(REGEX MATCHALL "mote[A-Za-z]+\\(" calls "${declarations}")
list(TRANSFORM calls REPLACE "(.+)\\(" "LINKER:--export=\\1")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp ../c/*.cpp ../pool/*.cpp ../../core/motefx/*.cpp ../../core/sim/*.cpp)
foreach(name mote mote-simd)
  add_executable(${name} ${sources})
  # As one file, it is smaller, faster and sooner built.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 SUFFIX .wasm)
  mote_own_code(${name})
  mote_for_games(${name})
  target_include_directories(${name} PRIVATE ../../include)
  target_link_libraries(${name} PRIVATE mote_highway)
  target_link_options(${name} PRIVATE -mexec-model=reactor ${calls} LINKER:--export=malloc,--export=free,--strip-debug,--stack-first,-z,stack-size=524288)
  add_custom_command(OUTPUT "${out}/${name}.wasm" DEPENDS ${name} VERBATIM
    COMMAND "${WASM_OPT}" -O2 --strip-debug --strip-producers $<TARGET_FILE:${name}> -o "${out}/${name}.wasm")
endforeach()
target_compile_options(mote-simd PRIVATE -msimd128 -mbulk-memory -mnontrapping-fptoint)
# WebAssembly 1.0, which the oldest hosts have, with one lane in place of four emulated ones.
target_compile_options(mote PRIVATE -mcpu=mvp -DHWY_BROKEN_EMU128=1)

# With no inlining, since JavaScript engines are slow to optimise a long function.
add_custom_command(OUTPUT "${out}/mote.js" DEPENDS mote VERBATIM
  COMMAND "${WASM2JS}" -O2 -ocimfs 0 -fimfs 0 $<TARGET_FILE:mote> -o "${out}/mote.js")

# What the mote program writes into its exports.
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/web/src/*" "${PROJECT_SOURCE_DIR}/web/page/*"
  "${PROJECT_SOURCE_DIR}/web/creator/*")
add_custom_command(OUTPUT "${PROJECT_BINARY_DIR}/embedded.stamp" VERBATIM
  DEPENDS "${out}/mote-simd.wasm" "${out}/mote.wasm" "${out}/mote.js" "${PROJECT_SOURCE_DIR}/web/embed.sh" ${scripts}
  COMMAND "${PROJECT_SOURCE_DIR}/web/embed.sh" "${PROJECT_BINARY_DIR}/embedded"
  COMMAND "${CMAKE_COMMAND}" -E touch "${PROJECT_BINARY_DIR}/embedded.stamp")
add_custom_target(mote_web DEPENDS "${PROJECT_BINARY_DIR}/embedded.stamp")

mote_room(mote_platform platform)

mote_room(mote_model model PUBLIC fmt::fmt PRIVATE PkgConfig::MUPARSER)

mote_room(mote_sim sim PUBLIC mote_model PRIVATE mote_platform hwy::hwy Threads::Threads)
# Highway includes each of these once for each target.
file(GLOB passes sim/*_pass.cpp)
set_property(SOURCE ${passes} platform/windows.cpp io/stb_implementation.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
# Each target left out is a variant of one that stays, and would only lengthen the build.
target_compile_definitions(mote_sim PUBLIC
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3_DL|HWY_AVX3_ZEN4|HWY_AVX3_SPR|HWY_AVX10_2|HWY_ALL_SVE|HWY_RVV)")

mote_room(mote_io io PUBLIC mote_model mote_platform
  nlohmann_json::nlohmann_json
  PRIVATE Iconv::Iconv libjpeg-turbo::turbojpeg PkgConfig::PLIST stb
          TIFF::TIFF tinyxml2::tinyxml2 WebP::webp ZLIB::ZLIB)
if(MOTE_SANITIZE)
  # stb_image leans on wrapping shifts and null offsets, which are not Mote's to mend. Its memory is still checked.
  set_property(SOURCE io/stb_implementation.cpp PROPERTY COMPILE_OPTIONS -fno-sanitize=undefined)
endif()
file(GLOB presets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/presets/*.mote.json")
mote_embed(mote_io presets ${presets})

# What a game links. Only include/mote/game.h shows through it.
file(GLOB sources CONFIGURE_DEPENDS game/*.cpp)
add_library(mote_core SHARED ${sources})
add_library(Mote::core ALIAS mote_core)
mote_own_code(mote_core)
target_sources(mote_core PUBLIC FILE_SET HEADERS BASE_DIRS ../include FILES ../include/mote/game.h)
target_compile_features(mote_core PUBLIC cxx_std_20)
target_link_libraries(mote_core PRIVATE mote_io mote_sim)
set_target_properties(mote_core PROPERTIES EXPORT_NAME core SOVERSION 0)
set_target_properties(mote_platform mote_model mote_sim mote_io PROPERTIES POSITION_INDEPENDENT_CODE ON)

if(NOT MOTE_EDITOR)
  return()
endif()

mote_room(mote_check check PUBLIC mote_io mote_sim)

mote_room(mote_gl gl PUBLIC mote_sim glad::glad glfw)
target_compile_definitions(mote_gl PUBLIC GLFW_INCLUDE_NONE)
file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
mote_embed(mote_gl shaders ${shaders})

mote_room(mote_bake bake PUBLIC mote_gl mote_io PRIVATE GIF::GIF stb tinyxml2::tinyxml2 WebP::libwebpmux)
# stb_truetype brings a stand-in for stb_rect_pack.
set_property(SOURCE bake/lettering.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
mote_embed(mote_bake fonts ${MOTE_FONTS})

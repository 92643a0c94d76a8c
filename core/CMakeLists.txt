mote_room(mote_model model PUBLIC fmt::fmt PRIVATE PkgConfig::MUPARSER)

mote_room(mote_sim sim PUBLIC mote_model PRIVATE hwy::hwy Threads::Threads)
# Each target left out is a variant of one that stays, and would only lengthen the build.
target_compile_definitions(mote_sim PUBLIC
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3_DL|HWY_AVX3_ZEN4|HWY_AVX3_SPR|HWY_AVX10_2|HWY_ALL_SVE|HWY_RVV)")

mote_room(mote_io io PUBLIC mote_model
  nlohmann_json::nlohmann_json
  PRIVATE Iconv::Iconv libjpeg-turbo::turbojpeg PkgConfig::PLIST stb
          TIFF::TIFF tinyxml2::tinyxml2 WebP::webp ZLIB::ZLIB)
if(MOTE_SANITIZE)
  # stb_image leans on wrapping shifts and null offsets, which are not Mote's to mend. Its memory is still checked.
  set_property(SOURCE io/stb_implementation.cpp PROPERTY COMPILE_OPTIONS -fno-sanitize=undefined)
endif()
file(GLOB presets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/presets/*.mote.json")
mote_embed(mote_io presets ${presets})

mote_room(mote_check check PUBLIC mote_io mote_sim)

mote_room(mote_gl gl PUBLIC mote_sim glad::glad glfw)
target_compile_definitions(mote_gl PUBLIC GLFW_INCLUDE_NONE)
file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
mote_embed(mote_gl shaders ${shaders})

mote_room(mote_bake bake PUBLIC mote_gl mote_io PRIVATE GIF::GIF stb tinyxml2::tinyxml2 WebP::libwebpmux)
mote_embed(mote_bake fonts ${MOTE_FONTS})

mote_room(mote_base base PUBLIC fmt::fmt PRIVATE Threads::Threads)

mote_room(mote_platform platform)
if(WIN32)
  target_compile_definitions(mote_platform PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
  target_link_libraries(mote_platform PRIVATE dwmapi imm32)
elseif(APPLE)
  target_link_libraries(mote_platform PRIVATE objc)
endif()

mote_room(mote_image image PUBLIC mote_base PRIVATE libjpeg-turbo::turbojpeg stb TIFF::TIFF WebP::webp ZLIB::ZLIB)
if(MOTE_SANITIZE)
  # stb_image leans on wrapping shifts and null offsets, which are not Mote's to mend. Its memory is still checked.
  set_property(SOURCE image/stb_implementation.cpp PROPERTY COMPILE_OPTIONS -fno-sanitize=undefined)
endif()

mote_room(mote_model model PUBLIC mote_image)

# It links no other room, so that a game can ship it alone.
mote_room(mote_sim sim PRIVATE hwy::hwy)
if(MSVC)
  target_compile_options(mote_sim PRIVATE /GR-)
else()
  target_compile_options(mote_sim PRIVATE -fno-exceptions -fno-rtti)
endif()
# Highway includes each of these once for each target.
file(GLOB_RECURSE passes sim/*_pass.cpp)
set_property(SOURCE ${passes} platform/windows.cpp platform/windows_desktop.cpp image/stb_implementation.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND NOT CMAKE_OSX_ARCHITECTURES MATCHES arm64)
  # Each target left out is a variant of one that stays, and would only lengthen the build.
  set(targets "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3_DL|HWY_AVX3_ZEN4|HWY_AVX3_SPR|HWY_AVX10_2)")
else()
  # Every 64-bit Arm processor has NEON, so there is nothing to choose at run time.
  set(targets HWY_COMPILE_ONLY_STATIC)
endif()
target_compile_definitions(mote_sim PUBLIC "$<$<COMPILE_LANGUAGE:CXX>:${targets}>")

mote_room(mote_transform transform PUBLIC mote_model)

mote_room(mote_compile compile PUBLIC mote_transform mote_sim PRIVATE mote_platform muparser::muparser)

mote_room(mote_io io PUBLIC mote_compile mote_transform mote_platform nlohmann_json::nlohmann_json
  PRIVATE Iconv::Iconv plist::plist tinyxml2::tinyxml2 utfcpp ZLIB::ZLIB)
file(GLOB presets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/presets/*.mote.json")
mote_embed(mote_io presets ${presets})

if(MOTE_EDITOR OR MOTE_TESTS)
  mote_room(mote_analysis analysis PUBLIC mote_compile)
endif()
if(NOT MOTE_EDITOR)
  return()
endif()

mote_room(mote_check check PUBLIC mote_io mote_analysis)

mote_room(mote_fonts fonts PUBLIC mote_io PRIVATE stb)
mote_embed(mote_fonts fonts ${MOTE_FONTS})

mote_room(mote_gl gl PUBLIC mote_model mote_sim glad::glad glfw)
target_compile_definitions(mote_gl PUBLIC GLFW_INCLUDE_NONE)
file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
mote_embed(mote_gl shaders ${shaders})

mote_room(mote_bake bake PUBLIC mote_analysis mote_fonts mote_gl PRIVATE GIF::GIF stb tinyxml2::tinyxml2 WebP::libwebpmux)
